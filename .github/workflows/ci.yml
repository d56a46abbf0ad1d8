name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    # A bundle starts only where the C library is as new as the one that it was built with.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 60
    steps:
      - name: Git and Python
        run: |
          apt-get -qq update
          apt-get -qq install -y --no-install-recommends ca-certificates git python3
          git config --system --add safe.directory '*'
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Every check
        run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: kapall-linux
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - name: Tests
        run: python run test
      - name: The executable
        run: python run bundle
      - uses: actions/upload-artifact@v4
        with:
          name: kapall-${{ matrix.system }}
          path: |
            dist/*.exe
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
