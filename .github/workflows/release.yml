name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the game's version
        run: grep --fixed-strings "__version__ = \"${GITHUB_REF_NAME#v}\"" game/__init__.py

  linux:
    needs: version
    runs-on: ubuntu-latest
    # A bundle needs at least the glibc that it was built on. setup-python would bring the runner's newer one.
    container: debian:12
    steps:
      - uses: actions/checkout@v6
      - run: tools/build_linux.sh
      - uses: actions/upload-artifact@v7
        with:
          name: download-linux
          path: downloads

  windows-and-macs:
    needs: version
    strategy:
      matrix:
        include:
          - system: windows
            os: windows-latest
            program: dist/three-sparrows.exe
            pack: cp dist/three-sparrows.exe downloads/
          - system: macos-apple-silicon
            os: macos-latest
            program: dist/Three Sparrows.app/Contents/MacOS/three-sparrows
            pack: ditto -c -k --keepParent "dist/Three Sparrows.app" downloads/three-sparrows-macos-apple-silicon.zip
          - system: macos-intel
            os: macos-15-intel
            program: dist/Three Sparrows.app/Contents/MacOS/three-sparrows
            pack: ditto -c -k --keepParent "dist/Three Sparrows.app" downloads/three-sparrows-macos-intel.zip
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --requirement requirements.txt --requirement requirements-speech.txt --constraint requirements-dev.txt pyinstaller
      - run: python -m PyInstaller --noconfirm build.spec
      - name: Deal from the bundle
        run: |
          "${{ matrix.program }}" deal shell | grep '"number": 1'
      - name: Pack
        run: |
          mkdir downloads
          ${{ matrix.pack }}
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.system }}
          path: downloads

  page:
    needs: version
    runs-on: ubuntu-latest
    container: debian:12 # the C libraries' sources come from Debian's apt
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates curl bzip2 xz-utils zip python3-venv
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python3 tools/run.py web --build-only
      - run: mkdir downloads && cd dist/web && zip --quiet --recurse-paths ../../downloads/three-sparrows-page.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: download-page
          path: downloads
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    needs: [linux, windows-and-macs, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.page.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - id: page
        uses: actions/deploy-pages@v5
      - name: Attach the downloads, with their checksums
        working-directory: downloads
        env:
          GH_TOKEN: ${{ github.token }}
          PAGE: ${{ steps.page.outputs.page_url }}
        run: |
          sha256sum three-sparrows* > SHA256SUMS
          { printf 'Play it in a browser: %s\n\n' "$PAGE"; cat ../docs/getting-it.md; } > ../notes.md
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Three Sparrows ${GITHUB_REF_NAME#v}" --notes-file ../notes.md ./*
