name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Every check
        if: runner.os == 'Linux'
        run: bash .ci/run

      - name: Tests
        if: runner.os != 'Linux'
        run: python run test
      - name: The executable
        if: runner.os != 'Linux'
        run: python run bundle

      - uses: actions/upload-artifact@v4
        with:
          name: kapall-${{ matrix.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
