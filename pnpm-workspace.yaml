packages:
  - packages/*
  - apps/*
  - bench

# Lets one command install, build and run in a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  "@apollo/protobufjs": false
  esbuild: false
  pnpm: false
