#!/usr/bin/env bash
# Makes downloads/three-sparrows-linux.tar.gz, and wins a game of each kind in it. Run it as root in a bare Debian 12.
set -euo pipefail
cd "$(dirname "$0")/.."

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ca-certificates python3-venv libpython3.11 \
  binutils xvfb xauth xdotool libxext6 libxcursor1 libxi6 libxrandr2 libxfixes3 libxss1

python3 -m venv build/linux
export PATH="$PWD/build/linux/bin:$PATH"
pip install --quiet --requirement requirements.txt --requirement requirements-speech.txt --constraint requirements-dev.txt pyinstaller
pyinstaller --noconfirm --log-level WARN build.spec
xvfb-run -a -s "-noreset -screen 0 1280x1024x24" python -m tools.win_in_window dist/three-sparrows

mkdir -p downloads
tar -czf downloads/three-sparrows-linux.tar.gz -C dist three-sparrows three-sparrows.desktop three-sparrows.png
