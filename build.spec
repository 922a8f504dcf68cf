# `pyinstaller build.spec` makes this system's bundle in dist/: an executable on Linux and Windows, an .app on macOS.

import re
import shutil
import sys
import sysconfig
from importlib.metadata import distributions, files
from pathlib import Path

ROOT = Path(SPECPATH)
ICONS = ROOT / "assets" / "icon"
NAME, TITLE = "three-sparrows", "Three Sparrows"
VERSION = re.search(r'__version__ = "(.+)"', (ROOT / "game" / "__init__.py").read_text(encoding="utf-8"))[1]
UNUSED = ["numpy", "tkinter", "setuptools", "pkg_resources", "unittest", "pydoc", "ssl", "_ssl", "_hashlib"]
UNUSED += ["zstandard._cffi", "zstandard.backend_cffi", "yaml", "readline", "sqlite3", "multiprocessing"]

UNUSED += [f"PIL.{part}" for part in ("_imagingft", "_imagingtk", "ImageTk", "ImageQt")]

SPEECH = ["prismatoid", "cffi"] if any(distributions(name="prismatoid")) else []


def licences():
    folders = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    python = next(path for folder in folders for path in sorted(folder.glob("LICENSE*.txt")))
    yield str(python), "assets/licences/python"
    for package in ("msgspec", "platformdirs", "zstandard", "pytmx", "pillow", "pi_heif", "xdialog", "python-bidi", *SPEECH):
        yield from ((str(file.locate()), f"assets/licences/{package}") for file in files(package) if "LICENSE" in file.name or "COPYING" in file.name)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    facts = {"ProductName": TITLE, "FileDescription": TITLE, "ProductVersion": VERSION, "FileVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])])
    return info.VSVersionInfo(ffi=info.FixedFileInfo(numbers, numbers), kids=[info.StringFileInfo([table]), language])


# Without this, Windows stretches the window on a scaled display, and blurs it.
MANIFEST = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
    <application><supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/></application>
  </compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true/pm</dpiAware>
      <dpiAwareness xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">PerMonitorV2</dpiAwareness>
      <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
    </windowsSettings>
  </application>
</assembly>"""

datas = [(str(ROOT / folder), folder) for folder in ("assets", "levels")]
# The speech library finds its native parts by a path of its own, which the analysis cannot follow.
speech = [(str(file.locate()), str(file.parent)) for name in SPEECH[:1] for file in files(name) if "_native" in file.parts]
analysis = Analysis(
    [str(ROOT / "main.py")], binaries=speech, datas=[*datas, *licences()], hiddenimports=["_cffi_backend"], excludes=UNUSED
)
analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith(".po")]
code = (PYZ(analysis.pure), analysis.scripts)

if sys.platform == "darwin":
    program = EXE(*code, exclude_binaries=True, name=NAME, console=False)
    BUNDLE(
        COLLECT(program, analysis.binaries, analysis.datas, name=NAME),
        name=f"{TITLE}.app",
        icon=str(ICONS / "icon.icns"),
        bundle_identifier="game.three-sparrows",
        version=VERSION,
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.board-games"},
    )
elif sys.platform == "win32":
    extras = {"icon": str(ICONS / "icon.ico"), "version": windows_version(), "manifest": MANIFEST}
    EXE(*code, analysis.binaries, analysis.datas, name=NAME, console=False, **extras)
else:
    EXE(*code, analysis.binaries, analysis.datas, name=NAME)
    shutil.copy(ICONS / f"{NAME}.desktop", DISTPATH)
    shutil.copy(ICONS / "icon.png", Path(DISTPATH, f"{NAME}.png"))
