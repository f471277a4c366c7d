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
  # Bubblewrap loads all 90 MB of Google's clients for an upload to Play that is never used here. Play's own is small.
  "@bubblewrap/core>googleapis": npm:@googleapis/androidpublisher@22.0.0
  # Its next major version needs Node 22.
  xml2js>sax: ^1.4.1

permissions:
  "@apollo/client":
    skills: false
