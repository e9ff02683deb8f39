name: Package

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container: debian:12
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/package
      - run: npm pack --pack-destination build/release
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            build/release/sledsong_*.deb
            build/release/sledsong-*.tgz
          if-no-files-found: error
