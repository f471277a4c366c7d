packages:
  - packages/*
  - apps/*
  - bench

# Lets one command install, build and run in a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  msgpackr-extract: false
  "@apollo/protobufjs": false
  esbuild: false
  pnpm: false

overrides:
  # Only Bubblewrap's upload to Google Play needs it, and it would slow every first install.
  "@bubblewrap/core>googleapis": "-"
  # Its next major version needs Node 22.
  xml2js>sax: ^1.4.1
