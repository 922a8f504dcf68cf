"""Puts the site together. All of a release lies in a folder named for its contents, so two can never be mixed."""

import base64
import gzip
import json
import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from game.common.folders import ASSETS
from game.page.cover_text import PAGE_TEXT
from game.ui.language import LANGUAGE_ALIASES, LANGUAGES, _, use_language
from game.ui.style import RIGHT_TO_LEFT
from tools.web.inputs import Inputs
from tools.web.packs import MUSIC, ON_DEMAND, make_packs, packed
from tools.web.steps import ROOT, SITE

WEB = ROOT / "web"
_TEMPLATES = ("index.html", "sw.js")


def assemble(inputs: Inputs, native: Path) -> None:
    contents = make_packs(inputs, native)
    on_demand = {
        _asked_for_as(path): name for name, pack in contents.items() if name.startswith(ON_DEMAND) for path in pack
    }
    packs = {name: packed(pack) for name, pack in contents.items()}
    packs["engine"] = gzip.compress((inputs.pyodide / "pyodide.asm.wasm").read_bytes(), mtime=0)
    release = {f"{name}.pack": data for name, data in packs.items()}
    release |= {path.name: path.read_bytes() for path in sorted(WEB.glob("*.js")) if path.name not in _TEMPLATES}
    release["pyodide.js"] = (inputs.pyodide / "pyodide.js").read_bytes()
    write_site(SITE, release, {"packs": {name: len(data) for name, data in packs.items()}, "onDemand": on_demand})
    shutil.copytree(ASSETS / "licences", SITE / "licences")
    shutil.copy(ASSETS / "CREDITS.md", SITE / "licences")


def _asked_for_as(path: str) -> str:
    """The sprites of a large sheet all come together, so their folder stands for them."""
    folder = path.rpartition("/")[0]
    return folder if folder.endswith("-large") else path


def write_site(site: Path, release: dict[str, bytes], of_packs: dict[str, object]) -> None:
    folder = f"release-{sha256(b''.join(release.values())).hexdigest()[:12]}"
    facts = {
        "folder": folder,
        **of_packs,
        "text": _page_text(),
        "aliases": LANGUAGE_ALIASES,
        "rightToLeft": RIGHT_TO_LEFT,
    }
    files = {f"{folder}/{name}": data for name, data in release.items()}
    files |= {path.name: path.read_bytes() for path in (*sorted(ASSETS.glob("page/*.png")), WEB / "manifest.json")}
    page = _filled(
        "index.html",
        RELEASE=json.dumps(facts, ensure_ascii=False, separators=(",", ":")),
        FOLDER=folder,
        PRELOADS=_preloads(files),
    )
    # Hosts minify scripts and squeeze pictures, but leave a pack as it is.
    digests = {name: _digest(data) if name.endswith(".pack") else "" for name, data in files.items()}
    version = sha256(b"".join([page, (WEB / "sw.js").read_bytes(), *files.values()])).hexdigest()[:12]
    files["index.html"] = page
    files["sw.js"] = _filled(
        "sw.js",
        FOLDER=folder,
        OPTIONAL=f"{folder}/{MUSIC}.pack",
        FILES=json.dumps(digests),
        VERSION=version,
        PAGE=json.dumps(page.decode()),
    )
    shutil.rmtree(site, ignore_errors=True)
    (site / folder).mkdir(parents=True)
    for name, data in files.items():
        (site / name).write_bytes(data)


def _preloads(names: Iterable[str]) -> str:
    """All at once, instead of each when the one before has asked for it."""
    modules = (name for name in names if name.endswith(".js") and not name.endswith("worker.js"))
    return "\n".join(f'<link rel="modulepreload" href="{name}">' for name in modules)


def _digest(data: bytes) -> str:
    return f"sha256-{base64.b64encode(sha256(data).digest()).decode()}"


def _filled(template: str, **values: str) -> bytes:
    text = (WEB / template).read_text(encoding="utf-8")
    for name, value in values.items():
        text = text.replace(f"__{name}__", value)
    return text.encode()


def _page_text() -> dict[str, dict[str, str]]:
    found = {}
    for language in LANGUAGES:
        use_language(language)
        found[language] = {name: _(text) for name, text in PAGE_TEXT.items()}
    use_language("en")
    return found
