# Tests and builds on all three systems. A tag such as v1.0.0 also makes a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The bundle needs a C library as new as its build machine's, so this fixes Debian 12's.
    container:
      image: python:3.11-bookworm
      options: --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "v$(python3 -c 'import solonqt; print(solonqt.__version__)')" = "$GITHUB_REF_NAME"
      - name: Let git read a checkout that another user owns
        run: git config --global --add safe.directory '*'
      - run: bash .ci/run
      - run: xvfb-run -a python3 packaging/make_package.py linux
      - run: xvfb-run -a python3 packaging/make_package.py python
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    # Nobody has tried the macOS build yet, so its failure must not hold up a release.
    continue-on-error: ${{ matrix.system == 'macos' }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/first_run.py test
      - run: python packaging/make_package.py ${{ matrix.system }}
      - name: Build this system's wheel
        run: python packaging/make_package.py python
      - name: Leave the source package to the Linux job
        run: rm dist/*.tar.gz
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- * | tee "$RUNNER_TEMP/SHA256SUMS"
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes -- * "$RUNNER_TEMP/SHA256SUMS"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
