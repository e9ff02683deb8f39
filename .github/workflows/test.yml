name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      # The tests end child processes, which something must reap, and the browsers need shared memory.
      options: --init --shm-size=1g
    strategy:
      fail-fast: false
      matrix:
        steps: [release wasm install, sanitize, web, lint, cross]
    steps:
      # Without git the checkout would be no repository, and `cross` installs from it. Its folder is not root's own.
      - run: |
          apt-get -qq update
          apt-get -qq install --yes --no-install-recommends ca-certificates git
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Not .ci/run, which needs the test data. The tests of real songs and rides are reported as skipped.
      # Firefox refuses to run as root in another user's home.
      - run: HOME=/root scripts/test ${{ matrix.steps }}

  # Debian has no actionlint, so the step `lint` leaves these files out.
  workflows:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: docker://rhysd/actionlint:1.7.12
