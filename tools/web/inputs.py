"""Everything that the page is made from but the game: pinned, and fetched by name from the package managers."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tools.web.steps import ROOT, WORK, BuildError, cached, need, run

PYODIDE = "0.29.5"
EMSCRIPTEN = "4.0.9"  # exactly the one that this Pyodide was built with
CYTHON = "3.1.4"
DEBIAN_SUITE = "trixie"
_DEBIAN_KEYS = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
_DEBIAN_SOURCES = {  # the SHA-256 of each package's upstream tarball
    "libsdl2": "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",  # 2.32.4
    "libsdl2-image": "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",  # 2.8.8
    "libsdl2-ttf": "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",  # 2.24.0
    "libsdl2-mixer": "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",  # 2.8.1
    "freetype": "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",  # 2.13.3
    "harfbuzz": "620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227",  # 10.2.0
    "python3.13": "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",  # 3.13.5, for its headers
}
_PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")


class Inputs(NamedTuple):
    toolchain: Path
    pyodide: Path
    cython: Path
    pytmx: Path
    bidi: Path
    sources: dict[str, Path]  # by package
    pins: object  # all of them, for the caches of later steps

    @property
    def environment(self) -> dict[str, str]:
        return environment_of(self.toolchain)


def environment_of(toolchain: Path) -> dict[str, str]:
    return {**os.environ, "PATH": f"{toolchain / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def released_version(package: str) -> str:
    """The page has the very versions that the bundles have."""
    found = re.search(rf"^{package}==(\S+)", (ROOT / "requirements.txt").read_text(encoding="utf-8"), re.MULTILINE)
    assert found
    return found[1]


def fetch_inputs() -> Inputs:
    toolchain = cached("toolchain", (EMSCRIPTEN, str(WORK)), _fetch_toolchain)
    versions = {package: released_version(package) for package in ("pygame-ce", "msgspec", "zstandard", "pytmx")}
    sources = {
        package: cached(f"source-{package}", version, partial(_fetch_sdist, package, version))
        for package, version in versions.items()
        if package != "pytmx"
    }
    sources |= {
        package: cached(f"source-{package}", digest, partial(_fetch_debian_source, package, digest))
        for package, digest in _DEBIAN_SOURCES.items()
    }
    return Inputs(
        toolchain,
        npm_package("pyodide", PYODIDE),
        cached("cython", CYTHON, partial(_install, f"cython=={CYTHON}")),
        cached("pytmx", versions["pytmx"], partial(_install, f"pytmx=={versions['pytmx']}")),
        cached(
            "bidi",
            released_version("python-bidi"),
            partial(_install, f"python-bidi=={released_version('python-bidi')}"),
        ),
        sources,
        (PYODIDE, EMSCRIPTEN, CYTHON, _DEBIAN_SOURCES, versions),
    )


def _fetch_toolchain(folder: Path) -> None:
    micromamba = need("micromamba", "It fetches Emscripten from conda-forge: install it, and run this again.")
    folder.rmdir()
    run(micromamba, "create", "--quiet", "--yes", "--prefix", folder, "-c", "conda-forge", f"emscripten={EMSCRIPTEN}")


def npm_package(name: str, version: str) -> Path:
    """Once the toolchain is there."""
    toolchain = WORK / "toolchain"

    def fetch(folder: Path) -> None:
        run(toolchain / "bin" / "npm", "pack", f"{name}@{version}", cwd=folder, env=environment_of(toolchain))
        _unpack(next(folder.glob("*.tgz")), folder)

    return cached(name, version, fetch)


def _install(requirement: str, folder: Path) -> None:
    run(*_PIP, "install", "--quiet", "--no-deps", "--no-compile", "--target", folder, requirement)


def _fetch_sdist(package: str, version: str, folder: Path) -> None:
    """pip goes on to ask the source for its metadata, which may fail for want of a tool; by then it is unpacked."""
    with tempfile.TemporaryDirectory(dir=WORK) as scratch:
        options = ("--no-deps", "--no-binary", ":all:", "--no-clean", "--no-build-isolation", "--dest", scratch)
        command = (*_PIP, "download", *options, f"{package}=={version}")
        done = subprocess.run(
            command, env={**os.environ, "TMPDIR": scratch}, capture_output=True, text=True, check=False
        )
        unpacked = next(Path(scratch).glob("pip-download-*/*/PKG-INFO"), None)
        if unpacked is None:
            raise BuildError(f"pip could not fetch the source of {package} {version}:\n{done.stderr[-2000:]}")
        shutil.copytree(unpacked.parent, folder, dirs_exist_ok=True)


def _fetch_debian_source(package: str, digest: str, folder: Path) -> None:
    apt = need(
        "apt-get", "The C libraries' sources come from Debian: build on Debian 12 or later, or in its container."
    )
    lists = cached("debian-lists", (DEBIAN_SUITE, _DEBIAN_SOURCES), lambda lists: _read_debian_lists(apt, lists))
    files = [line.split() for line in run(apt, *_apt_options(lists), "source", "--print-uris", package).splitlines()]
    wanted = next((words for words in files if words[-1:] == [f"SHA256:{digest}"]), None)
    if wanted is None:
        raise BuildError(
            f"Debian {DEBIAN_SUITE} no longer has the pinned source of {package}: pin a new one in {__file__}"
        )
    run("/usr/lib/apt/apt-helper", "download-file", wanted[0].strip("'"), folder / wanted[1], wanted[-1])
    _unpack(folder / wanted[1], folder)


def _read_debian_lists(apt: str, folder: Path) -> None:
    """Into a folder of our own, from the mirror that the system uses. The system's own lists are left alone."""
    settings = [
        path for path in (Path("/etc/apt/sources.list"), *Path("/etc/apt/sources.list.d").glob("*")) if path.is_file()
    ]
    mirrors = re.findall(
        r"^[^#\n]*?(\w[\w+]*:/\S+/debian)/?(?:\s|$)", "\n".join(map(Path.read_text, settings)), re.MULTILINE
    )
    if not (mirrors and _DEBIAN_KEYS.exists()):
        raise BuildError("this system has no Debian mirror among apt's sources, or lacks debian-archive-keyring.")
    (folder / "lists" / "partial").mkdir(parents=True)
    (folder / "parts").mkdir()
    (folder / "sources.list").write_text(f"deb-src [signed-by={_DEBIAN_KEYS}] {mirrors[0]} {DEBIAN_SUITE} main\n")
    run(apt, *_apt_options(folder), "--error-on=any", "update")


def _apt_options(folder: Path) -> list[str]:
    places = {"State::Lists": "lists", "Cache": "", "Etc::SourceList": "sources.list", "Etc::SourceParts": "parts"}
    return [f"--option=Dir::{option}={folder / name}" for option, name in places.items()]


def _unpack(tarball: Path, folder: Path) -> None:
    run(need("tar", "Install tar and xz-utils."), "--extract", "--strip-components=1", "--file", tarball, cwd=folder)
    tarball.unlink()
