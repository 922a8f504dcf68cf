"""The extension modules: pygame-ce with SDL and its libraries inside, msgspec, zstandard and our own `swizzle`."""

import json
import re
import shutil
import sys
from functools import partial
from pathlib import Path

from tools.web import substitutions
from tools.web.emscripten import SIMD, Part, build_module, defines, files, includes
from tools.web.inputs import Inputs, released_version
from tools.web.steps import ROOT, cached, run

_HERE = Path(__file__).parent
_SDL_FILES = """*.c atomic/*.c audio/*.c audio/dummy/*.c audio/disk/*.c audio/emscripten/*.c cpuinfo/*.c dynapi/*.c
    events/*.c file/*.c filesystem/emscripten/*.c haptic/*.c haptic/dummy/*.c hidapi/*.c joystick/*.c
    joystick/emscripten/*.c loadso/dlopen/*.c locale/*.c locale/emscripten/*.c misc/*.c misc/emscripten/*.c power/*.c
    power/emscripten/*.c render/*.c render/opengles2/*.c render/software/*.c sensor/*.c sensor/dummy/*.c stdlib/*.c
    thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c video/*.c video/dummy/*.c video/emscripten/*.c
    video/yuv2rgb/yuv_rgb_std.c"""
_FREETYPE_BASE = ("system", "init", "debug", "base", "bbox", "bitmap", "glyph", "stroke", "mm", "synth")
_FREETYPE_MODULES = {  # each one's folder, and the classes that it registers
    "autofit": {"autofit_module_class": "FT_Module_Class"},
    "truetype": {"tt_driver_class": "FT_Driver_ClassRec"},
    "cff": {"cff_driver_class": "FT_Driver_ClassRec"},
    "psaux": {"psaux_module_class": "FT_Module_Class"},
    "psnames": {"psnames_module_class": "FT_Module_Class"},
    "pshinter": {"pshinter_module_class": "FT_Module_Class"},
    "sfnt": {"sfnt_module_class": "FT_Module_Class"},
    "smooth": {"ft_smooth_renderer_class": "FT_Renderer_Class"},
    "raster": {"ft_raster1_renderer_class": "FT_Renderer_Class"},
}
_CYTHON_MODULES = ("audio", "mixer", "sdl2", "video")


def build_native(inputs: Inputs) -> Path:
    """A folder of importable packages, Python sources included."""
    recipe = [
        path.read_bytes()
        for path in (*map(_HERE.joinpath, ("native.py", "emscripten.py", "substitutions.py")), _SWIZZLE)
    ]
    return cached("native", (inputs.pins, recipe), partial(_build, inputs))


_SWIZZLE = ROOT / "web" / "swizzle.c"


def _build(inputs: Inputs, folder: Path) -> None:
    scratch = folder / "scratch"
    sources = inputs.sources
    scratch.mkdir()
    python = includes(sources["python3.13"] / "Include", scratch)
    (scratch / "pyconfig.h").write_text(_pyconfig(inputs))
    build = partial(build_module, inputs, scratch=scratch)
    build(folder / "swizzle.so", [Part([_SWIZZLE], [*python, *SIMD])])

    msgspec = next(sources["msgspec"].glob("**/msgspec/_core.c")).parent
    shutil.copytree(msgspec, folder / "msgspec", ignore=_only_python)
    build(folder / "msgspec" / "_core.so", [Part([msgspec / "_core.c"], python)])

    zstandard = sources["zstandard"]
    shutil.copytree(zstandard / "zstandard", folder / "zstandard", ignore=_only_python)
    flags = [*python, "-Os", *includes(zstandard / "c-ext", zstandard / "zstd"), *defines("ZSTD_SINGLE_FILE")]
    build(folder / "zstandard" / "backend_c.so", [Part([zstandard / "c-ext" / "backend_c.c"], flags)])

    shutil.copytree(sources["pygame-ce"] / "src_py", folder / "pygame", ignore=_only_python)
    shutil.copy(sources["pygame-ce"] / "src_py" / "pygame_icon.bmp", folder / "pygame")  # every window loads it
    build(folder / "pygame" / "base.so", _pygame_parts(inputs, python, scratch))
    shutil.rmtree(scratch)


def _only_python(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if not (name.endswith(".py") or Path(folder, name, "__init__.py").exists())]


def _pyconfig(inputs: Inputs) -> str:
    """Pyodide ships no headers, but its `sysconfig` has the values that its own were made with."""
    values = json.loads(run(inputs.toolchain / "bin" / "node", _HERE / "in_pyodide.mjs", inputs.pyodide, "config"))
    names = re.findall(r"^#\s*undef (\w+)", (inputs.sources["python3.13"] / "pyconfig.h.in").read_text(), re.MULTILINE)
    chosen = {"_GNU_SOURCE": 1} | {name: values[name] for name in names if isinstance(values.get(name), int)}
    return "".join(f"#define {name} {value}\n" for name, value in chosen.items() if value)


def _pygame_parts(inputs: Inputs, python: list[str], scratch: Path) -> list[Part]:
    """The slowest to compile come first."""
    pygame = Path(shutil.copytree(inputs.sources["pygame-ce"] / "src_c", scratch / "pygame" / "src_c"))
    sdl = Path(shutil.copytree(inputs.sources["libsdl2"], scratch / "sdl", symlinks=True))
    substitutions.substitute(pygame.parent, substitutions.PYGAME)
    substitutions.substitute(sdl, substitutions.SDL)
    for name in _CYTHON_MODULES:
        source = pygame / "cython" / "pygame" / "_sdl2" / f"{name}.pyx"
        target = pygame / "_sdl2" / f"{name}.c"
        options = ("-3", "--module-name", f"pygame._sdl2.{name}", "-I", pygame / "cython", "-o", target)
        run(
            sys.executable,
            "-m",
            "cython",
            *options,
            source,
            env=inputs.environment | {"PYTHONPATH": str(inputs.cython)},
        )

    image, ttf, mixer = (inputs.sources[f"libsdl2-{name}"] for name in ("image", "ttf", "mixer"))
    freetype = inputs.sources["freetype"]
    harfbuzz = inputs.sources["harfbuzz"] / "src"
    classes = [
        f"FT_USE_MODULE({kind}, {name})\n" for module in _FREETYPE_MODULES.values() for name, kind in module.items()
    ]
    (scratch / "modules.h").write_text("".join(classes))
    headers = includes(
        sdl / "include", image / "include", mixer / "include", ttf, freetype / "include", harfbuzz, scratch
    )
    common = [*headers, "-DDECLSPEC="]
    major, minor, patch = released_version("pygame-ce").split(".")
    version = defines(
        f"PG_MAJOR_VERSION={major}", f"PG_MINOR_VERSION={minor}", f"PG_PATCH_VERSION={patch}", 'PG_VERSION_TAG=""'
    )
    ours = [
        *common,
        *python,
        *includes(pygame, pygame / "include"),
        *version,
        "-DBUILD_STATIC=1",
        "-fno-strict-overflow",
    ]
    shaping = defines("HAVE_FREETYPE", "HB_NO_MT", "HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR")
    bare_cpp = ("-Os", "-std=c++17", "-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics")
    freetype_files = " ".join(
        [*(f"base/ft{name}.c" for name in _FREETYPE_BASE), *(f"{name}/{name}.c" for name in _FREETYPE_MODULES)]
    )
    image_formats = defines(
        "USE_STBIMAGE", "LOAD_PNG", "LOAD_JPG", "LOAD_BMP", "SDL_IMAGE_SAVE_PNG=1", "SDL_IMAGE_SAVE_JPG=1"
    )
    sound_formats = [
        *defines("MUSIC_WAV", "MUSIC_OGG", "OGG_USE_STB"),
        *includes(mixer / "src", mixer / "src" / "codecs"),
    ]
    key_codes = files(inputs.toolchain / "lib", "emscripten*/system/lib/html5/dom_pk_codes.c")
    return [
        Part([harfbuzz / "harfbuzz.cc"], [*common, *shaping, *bare_cpp]),
        Part(files(pygame, "base.c simd_transform_sse2.c"), [*ours, *SIMD]),
        Part(
            files(
                pygame,
                "bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c "
                + " ".join(f"_sdl2/{it}.c" for it in _CYTHON_MODULES),
            ),
            ours,
        ),
        Part([*files(sdl / "src", _SDL_FILES), *key_codes], [*common, "-fwrapv-pointer", "-DSDL_VIDEO_DRIVER_DUMMY=1"]),
        Part(files(image / "src", "IMG*.c"), [*common, *image_formats]),
        Part(
            files(mixer / "src", "*.c codecs/load_*.c codecs/music_wav.c codecs/music_ogg_stb.c codecs/mp3utils.c"),
            [*common, *sound_formats],
        ),
        Part([ttf / "SDL_ttf.c"], [*common, "-DTTF_USE_HARFBUZZ=1"]),
        Part(
            files(freetype / "src", f"{freetype_files} cache/ftcache.c gzip/ftgzip.c"),
            [*common, *defines("FT2_BUILD_LIBRARY", "FT_CONFIG_MODULES_H=<modules.h>")],
        ),
    ]
