#!/usr/bin/env bash
# Builds dist/three-sparrows.exe on Linux, under Wine, and wins a game of each kind in it.
# Needs wine, wine64, xvfb, xauth, xdotool, micromamba, and a .venv from `python3 tools/run.py test`.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -n "${DISPLAY:-}" ] || exec xvfb-run -a -s "-noreset -screen 0 1280x1024x24" tools/build_windows.sh

work="$PWD/build/wine"
mkdir -p "$work"
[ -d "$work/python" ] || micromamba create --quiet -y -p "$work/python" --platform win-64 -c conda-forge python=3.11
.venv/bin/pip install --quiet --upgrade --no-compile --target "$work/python/Lib/site-packages" \
  --platform win_amd64 --python-version 3.11 --only-binary=:all: \
  --requirement requirements.txt --requirement requirements-speech.txt \
  --constraint requirements-dev.txt pyinstaller pefile pywin32-ctypes

export WINEPREFIX="$work/prefix" WINEDLLOVERRIDES="mscoree,mshtml=" WINEDEBUG=-all
wineboot -i
wine winecfg -v win10
# Python under Wine cannot start with a file for its output, hence the pipes.
WINEPATH="$(winepath -w "$work/python");$(winepath -w "$work/python/Library/bin")" \
  wine "$work/python/python.exe" -m PyInstaller --noconfirm --log-level WARN --workpath build/windows build.spec 2>&1 </dev/null | cat
(
  trap 'wineserver -k || true' EXIT # under Wine the game outlives its launcher, and would hold the pipe open
  .venv/bin/python -m tools.win_in_window wine dist/three-sparrows.exe
) 2>&1 </dev/null | cat
