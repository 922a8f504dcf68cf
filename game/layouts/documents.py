"""Parses XML and JSON, within limits that keep a hostile file harmless."""

import re
from typing import TypeVar
from xml.etree import ElementTree

import msgspec

from game.layouts.layout import LayoutError, damaged, too_large

T = TypeVar("T")
_MOST_TAGS = 600_000
_PROLOGUE = re.compile(r"<\?xml[^>]{0,200}>|<!DOCTYPE[^>\[]{0,400}>")


def parse_xml(text: str) -> ElementTree.Element:
    """Parses a document inside one extra element, so that GNOME's several roots are legal and declarations are not."""
    if "<!ENTITY" in text:
        raise LayoutError("XML entities are not allowed")
    if text.count("<") > _MOST_TAGS:
        raise too_large()
    try:
        return ElementTree.fromstring(f"<file>{_PROLOGUE.sub('', text, count=2)}</file>")
    except (ElementTree.ParseError, ValueError) as error:
        raise damaged(error) from None


def parse_json(text: str | msgspec.Raw, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=shape, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise damaged(error) from None


def number_in(element: ElementTree.Element, name: str, default: float | None = None) -> float:
    written = element.get(name)
    try:
        value = default if written is None else float(written)
    except ValueError:
        value = None
    if value is None or not abs(value) < 1e9:
        raise LayoutError("<{tag}> needs a number for {name}", tag=element.tag, name=name)
    return value
