"""What differs between a desktop and a browser. It lies behind `machine()` and `devices()`, and nothing else asks."""

import sys

IN_BROWSER = sys.platform == "emscripten"
