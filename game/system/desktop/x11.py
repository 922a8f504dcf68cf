"""The desktop's scale under X11, where SDL knows of none."""

import ctypes
import os
import re

_PLAIN_DPI = 96


def desktop_scale() -> float:
    """Returns the desktop's scale, in quarters from 1 to 4."""
    toolkit = os.environ.get("GDK_SCALE") or os.environ.get("QT_SCALE_FACTOR") or ""
    asked = float(toolkit) if re.fullmatch(r"\d(\.\d+)?", toolkit) else 1.0
    return max(1.0, min(4.0, round(4 * max(asked, _dpi() / _PLAIN_DPI)) / 4))


def _dpi() -> float:
    """Returns `Xft.dpi`, which desktops set, or else the server's own figure."""
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return _PLAIN_DPI
    x11.XOpenDisplay.restype = ctypes.c_void_p
    x11.XResourceManagerString.restype = ctypes.c_char_p
    if not (display := ctypes.c_void_p(x11.XOpenDisplay(None))):
        return _PLAIN_DPI
    try:
        if found := re.search(rb"^Xft\.dpi:\s*(\d+)", x11.XResourceManagerString(display) or b"", re.MULTILINE):
            return float(found[1])
        screen = x11.XDefaultScreen(display)
        millimetres = x11.XDisplayWidthMM(display, screen)
        return 25.4 * x11.XDisplayWidth(display, screen) / millimetres if millimetres > 0 else _PLAIN_DPI
    finally:
        x11.XCloseDisplay(display)
