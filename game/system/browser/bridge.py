"""The objects of the page that Python can reach. They exist only in a browser, so each is fetched when it is used."""

from collections.abc import Callable
from importlib import import_module
from itertools import count
from typing import Any

_questions = count()
_awaited: dict[int, Callable[[Any], None] | None] = {}


def __getattr__(name: str) -> Any:
    """`page` is what `web/start.js` offers, `js` the browser's globals, and `swizzle` is `web/swizzle.c`."""
    if name not in ("page", "js", "swizzle"):
        raise AttributeError(name)
    globals()[name] = import_module(name)
    return globals()[name]


def to_js(data: object) -> Any:
    return import_module("pyodide.ffi").to_js(data)


def when_answered(later: Any, then: Callable[[Any], None] | None) -> None:
    """`then` is called in a pass of the loop, with what one of the page's slow functions has come to."""
    question = next(_questions)
    _awaited[question] = then
    later(question)


def answer(question: int, value: object) -> None:
    if then := _awaited.pop(question):
        then(value)
