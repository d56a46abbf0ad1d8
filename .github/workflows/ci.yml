name: CI

on:
  push:
    branches: [main]
    tags: ["v[0-9]*"]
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
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Every check
        run: bash .ci/run
      # The installer is the one that the checks have installed, played and removed.
      - uses: actions/upload-artifact@v7
        with:
          name: release-debian
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/kapall-setup.exe
          if-no-files-found: error

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, download: dist/*.zip }
          - { system: macos, download: dist/*.tar.gz }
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
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.system }}
          path: ${{ matrix.download }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [debian, other-systems]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: dist
      - name: Publish the downloads
        env:
          GH_TOKEN: ${{ github.token }}
        run: bash .ci/release "$GITHUB_REF_NAME" dist
