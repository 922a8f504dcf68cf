"""The objects of the page that Python can reach. They exist only in a browser, so each is fetched when it is used."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    """`page` is what `web/start.js` offers, `js` the browser's globals, and `swizzle` is `web/swizzle.c`."""
    if name not in ("page", "js", "swizzle"):
        raise AttributeError(name)
    globals()[name] = import_module(name)
    return globals()[name]


def to_js(data: bytes) -> Any:
    return import_module("pyodide.ffi").to_js(data)
