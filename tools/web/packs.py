"""The page's downloads. Each is a gzipped run of files, so that no host need compress anything.

A pack is a JSON list of [path, size], a line end, and then the files' bytes. `web/packs.js` reads it.
The engine, which is Python's WebAssembly, is gzipped as it is.
"""

import gzip
import io
import json
import shutil
import zipfile
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import pygame

from tools.web.inputs import Inputs
from tools.web.steps import ROOT, WORK, cached, run

Pack = dict[str, bytes]
_IN_PYODIDE = Path(__file__).with_name("in_pyodide.mjs")
_UNUSED_STDLIB = (
    "pydoc.py",
    "unittest",
    "_pyrepl",
    "multiprocessing",
    "xmlrpc",
    "wsgiref",
    "dbm",
    "doctest.py",
    "pdb.py",
    "_pydecimal.py",
    "_pydatetime.py",
    "_pyio.py",
    "mailbox.py",
    "imaplib.py",
    "smtplib.py",
    "ftplib.py",
    "pickletools.py",
    "optparse.py",
)
_PRELOADED = (
    "abc, array, bisect, calendar, contextlib, copy, dataclasses, datetime, decimal, difflib, enum, errno, gettext, "
    "glob, hashlib, inspect, json, math, numbers, pathlib, pickle, platform, re, struct, threading, typing, "
    "urllib.parse, uuid"
)
_NOT_IN_A_PAGE = ("cli.pyc", "commands")
_OF_THE_SCREEN = ("app", "page", "scenes", "ui")  # the Web Worker does without these
_LATER_ATLASES = ("garden", "modern", "dark", "contrast", "sights", "badges")
_FIRST_FONTS = ("regular", "bold", "title")
MUSIC = "music"  # the one pack that is not kept for offline play until it has been asked for
# So begin the names of the packs that are loaded only when the game asks.
ON_DEMAND = ("font-", "text-", "sharp-", "atlas-", "tables", MUSIC)


def packed(pack: Pack) -> bytes:
    index = json.dumps([[path, len(data)] for path, data in pack.items()]).encode()
    padding = b" " * (-(len(index) + 1) % 16)  # a snapshot must lie at a round address
    return gzip.compress(b"".join([index, padding, b"\n", *pack.values()]), mtime=0)


def make_packs(inputs: Inputs, native: Path) -> dict[str, Pack]:
    """`runtime`, `code` and `screen` come before the first frame; the Web Worker needs only the first two."""
    lock = json.loads((inputs.pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    stdlib = _compiled_stdlib(inputs)
    packs: dict[str, Pack] = {
        "runtime": {
            "pyodide.asm.js": (inputs.pyodide / "pyodide.asm.js").read_bytes(),
            "pyodide-lock.json": json.dumps(lock).encode(),
            "python_stdlib.zip": stdlib,
        },
        "code": {},
        "screen": {},
        "snapshot": {"memory": _snapshot(inputs, stdlib)},
    }
    tree = WORK / "tree"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(native, tree)
    shutil.copytree(inputs.pytmx / "pytmx", tree / "pytmx")
    (tree / "bidi").mkdir()
    for module in ("algorithm.py", "mirror.py"):  # the rest of it needs its compiled part
        shutil.copy(inputs.bidi / "bidi" / module, tree / "bidi")
    shutil.copytree(ROOT / "game", tree / "game", ignore=shutil.ignore_patterns("__pycache__"))
    run(inputs.toolchain / "bin" / "node", _IN_PYODIDE, inputs.pyodide, "shrink", tree)
    for root, path in [*_files(tree, ["."]), *_files(ROOT, ["assets", "levels"])]:
        if name := _pack_of(path):
            is_sheet = path.name.endswith("-large.png")
            files = _sprites_of(path) if is_sheet else {path.as_posix(): (root / path).read_bytes()}
            packs.setdefault(name, {}).update(files)
    return packs


def _snapshot(inputs: Inputs, stdlib: bytes) -> bytes:
    """Python's memory once it has started, which a return visit loads instead. It can hold no compiled extension."""

    def make(folder: Path) -> None:
        (folder / "python_stdlib.zip").write_bytes(stdlib)
        run(inputs.toolchain / "bin" / "node", _IN_PYODIDE, inputs.pyodide, "snapshot", folder, _PRELOADED)

    recipe = (inputs.pins, sha256(stdlib).digest(), _PRELOADED, _IN_PYODIDE.read_bytes())
    return (cached("snapshot", recipe, make) / "memory").read_bytes()


def _sprites_of(sheet: Path) -> Pack:
    """A page never gives memory back, and a large sheet takes 40 MB to decode; so each sprite is a file there."""

    def cut(folder: Path) -> None:
        image = pygame.image.load(ROOT / sheet)
        for name, box in json.loads((ROOT / sheet).with_suffix(".json").read_bytes())["sprites"].items():
            pygame.image.save(image.subsurface(box), folder / f"{name}.png")

    folder = cached(f"sprites-{sheet.stem}", sha256((ROOT / sheet).read_bytes()).digest(), cut)
    return {(sheet.with_suffix("") / path.name).as_posix(): path.read_bytes() for path in sorted(folder.iterdir())}


def _files(root: Path, folders: Iterable[str]) -> list[tuple[Path, Path]]:
    found = (path for folder in folders for path in sorted((root / folder).rglob("*")))
    return [(root, path.relative_to(root)) for path in found if path.is_file()]


def _pack_of(path: Path) -> str | None:
    """None for what the page does without."""
    top = path.parts[0]
    folder = path.parent.name
    if top == "game" and path.parts[1] in _NOT_IN_A_PAGE:
        return None
    if top in ("game", "msgspec"):
        return "screen" if path.parts[1] in _OF_THE_SCREEN else "code"
    if path.suffix in (".po", ".md", ".ico", ".icns", ".desktop") or folder in (
        "licences",
        "icon",
        "templates",
        "page",
    ):
        return None
    if folder == "fonts" and path.stem not in _FIRST_FONTS:
        return f"font-{path.stem.removesuffix('-bold')}"
    if folder == "atlases" and path.name.endswith("-large.png") and not path.name.startswith("emblem"):
        return f"sharp-{path.stem.removesuffix('-large')}"
    if folder == "atlases" and path.suffix == ".png" and path.name.startswith(_LATER_ATLASES):
        return f"atlas-{path.stem.removesuffix('-small')}"
    if folder == "translations" and path.stem not in ("en", "first_weekdays"):
        return f"text-{path.stem}"
    if folder == "tables" and path.stem != "felt":
        return "tables"
    if folder in ("music", "ambience"):
        return MUSIC
    if folder in ("sounds", "voice"):
        return "sounds"
    return "the-rest" if top == "zstandard" or ("journey" in path.parts and path.suffix == ".png") else "screen"


def _compiled_stdlib(inputs: Inputs) -> bytes:
    """Bytecode halves the time to the first frame."""

    def make(folder: Path) -> None:
        with zipfile.ZipFile(inputs.pyodide / "python_stdlib.zip") as sources:
            sources.extractall(
                folder, [name for name in sources.namelist() if name.split("/")[0] not in _UNUSED_STDLIB]
            )
        run(inputs.toolchain / "bin" / "node", _IN_PYODIDE, inputs.pyodide, "shrink", folder)

    folder = cached("stdlib", (inputs.pins, _UNUSED_STDLIB, _IN_PYODIDE.read_bytes()), make)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for _, path in _files(folder, ["."]):
            archive.writestr(zipfile.ZipInfo(path.as_posix()), (folder / path).read_bytes())
    return data.getvalue()
