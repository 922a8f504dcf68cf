name: Bundles

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs at least the glibc that it was built on, and runners that old are retired.
          - os: ubuntu-latest
            container: ubuntu:22.04
            program: dist/three-sparrows
            pack: tar -czf three-sparrows-linux.tar.gz -C dist .
          - {os: windows-latest, program: dist/three-sparrows.exe, pack: "cp dist/three-sparrows.exe ."}
          - os: macos-latest
            program: dist/Three Sparrows.app/Contents/MacOS/three-sparrows
            pack: ditto -c -k --keepParent "dist/Three Sparrows.app" three-sparrows-macos-apple-silicon.zip
          - os: macos-15-intel
            program: dist/Three Sparrows.app/Contents/MacOS/three-sparrows
            pack: ditto -c -k --keepParent "dist/Three Sparrows.app" three-sparrows-macos-intel.zip
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: apt-get update && apt-get install -y --no-install-recommends binutils ca-certificates libsqlite3-0
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install --requirement requirements.txt --requirement requirements-speech.txt --constraint requirements-dev.txt pyinstaller
      - run: python -m PyInstaller --noconfirm build.spec
      - name: Deal from the bundle
        run: |
          "${{ matrix.program }}" deal shell | grep '"number": 1'
      - name: Pack, at 50 MB at most
        run: |
          ${{ matrix.pack }}
          test "$(cat three-sparrows* | wc -c)" -le 50000000
      - uses: actions/upload-artifact@v4
        with:
          name: three-sparrows-${{ runner.os }}-${{ runner.arch }}
          path: three-sparrows*
