"""Calls the compiler directly: meson, pyodide-build and Emscripten's own ports would each fetch from elsewhere."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tools.web.inputs import Inputs
from tools.web.steps import run

_EXCEPTIONS = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")  # as Pyodide itself has them
_EVERY_FILE = ("-O2", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-w", *_EXCEPTIONS)
SIMD = ("-O3", "-msimd128", "-msse2")


class Part(NamedTuple):
    files: Sequence[Path]
    flags: Sequence[str]


def defines(*names: str) -> list[str]:
    return [f"-D{name}" for name in names]


def includes(*folders: Path) -> list[str]:
    return [f"-I{folder}" for folder in folders]


def files(folder: Path, patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in sorted(folder.glob(pattern))]


def build_module(inputs: Inputs, target: Path, parts: Iterable[Part], scratch: Path) -> None:
    """An extension module for Pyodide. It is linked at -O1, since conda-forge's binaryen rejects a flag of -O2."""
    emcc = inputs.toolchain / "bin" / "emcc"
    sources = [(file, part.flags) for part in parts for file in part.files]
    objects = [scratch / f"{target.stem}-{index}.o" for index in range(len(sources))]

    def compile_one(index: int) -> None:
        file, flags = sources[index]
        run(emcc, "-c", *_EVERY_FILE, *flags, file, "-o", objects[index], env=inputs.environment)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(compile_one, range(len(sources))))
    target.parent.mkdir(parents=True, exist_ok=True)
    entry = f"-sEXPORTED_FUNCTIONS=_PyInit_{target.stem}"
    run(
        emcc,
        "-O1",
        "-sSIDE_MODULE=2",
        entry,
        *_EXCEPTIONS,
        *objects,
        "-o",
        target.with_suffix(".wasm"),
        env=inputs.environment,
    )
    target.with_suffix(".wasm").rename(target)
