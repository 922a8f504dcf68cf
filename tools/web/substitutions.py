"""The changes to other people's sources. Each is made at build time, and stops the build if it no longer fits."""

from pathlib import Path
from typing import NamedTuple

from tools.web.steps import BuildError


class Substitution(NamedTuple):
    file: str
    old: str
    new: str
    times: int
    reason: str


PYGAME = (
    Substitution(
        "src_c/alphablit.c",
        "#if !defined(__EMSCRIPTEN__)",
        "#if 1",
        13,
        "pygame turns its SIMD blitters off under Emscripten, which makes blits ten times too slow",
    ),
    Substitution(
        "src_c/transform.c",
        "#if !defined(__EMSCRIPTEN__)\n#if PG_ENABLE_SSE_NEON\n    if (SDL_HasSSE2()) {",
        "#if 1\n#if PG_ENABLE_SSE_NEON\n    if (SDL_HasSSE2()) {",
        1,
        "the same for smoothscale",
    ),
    Substitution(
        "src_c/simd_transform_sse2.c",
        "_at_runtime_but_uncompiled()",
        "_at_runtime_but_uncompiled_for_transform()",
        2,
        "in one library these two clash with the blitters' functions of the same names",
    ),
    Substitution(
        "src_c/window.c",
        "window_dealloc(pgWindowObject *self, PyObject *_null)",
        "window_dealloc(pgWindowObject *self)",
        1,
        "WebAssembly stops at a call whose arguments do not match",
    ),
)
SDL = (
    Substitution(
        "src/cpuinfo/SDL_cpuinfo.c",
        "return CPU_FEATURE_AVAILABLE(CPU_HAS_SSE2);",
        "return SDL_TRUE;",
        1,
        "Emscripten turns SSE2 into WebAssembly's SIMD, which SDL cannot detect",
    ),
)


def substitute(folder: Path, substitutions: tuple[Substitution, ...]) -> None:
    for file, old, new, times, reason in substitutions:
        text = (folder / file).read_text(encoding="utf-8")
        if text.count(old) != times:
            raise BuildError(
                f"{file} has {old!r} {text.count(old)} times, not {times}. It is changed because {reason}."
            )
        (folder / file).write_text(text.replace(old, new), encoding="utf-8")
