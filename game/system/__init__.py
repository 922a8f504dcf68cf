"""The seam. All that differs between systems lies behind `machine()` and `devices()`, and nothing else asks."""

import sys

IN_BROWSER = sys.platform == "emscripten"
