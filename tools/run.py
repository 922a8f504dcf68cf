"""Sets up `.venv` on first use, then plays, tests or builds the page.

`python3 tools/run.py play|test|web [ARGUMENT ...]`
"""

import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_SPEECH = "requirements-speech.txt"


def install(requirements: str) -> None:
    """Only when the requirements have changed, so that playing needs no network."""
    wanted = "".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("requirements*.txt")))
    stamp = ENVIRONMENT / f"{requirements}.installed"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    if not any(ENVIRONMENT.glob("*/pip*")):
        venv.create(ENVIRONMENT, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(ROOT / requirements)], stdout=sys.stderr):
        sys.exit(f"{requirements} could not be installed. pip says why above; the first run needs a network")
    if subprocess.call([*pip, "--only-binary", "prismatoid", "-r", str(ROOT / _SPEECH)], stdout=sys.stderr):
        print("Speech cannot be installed on this system, so the game will play without speech.", file=sys.stderr)
    stamp.write_text(wanted, encoding="utf-8")


def missing_for_the_page() -> list[str]:
    """Returns what the page's build needs and cannot fetch by itself. Its C libraries' sources come from Debian."""
    release = platform.freedesktop_os_release() if Path("/etc/os-release").exists() else {}
    programs = [name for name in ("apt-get", "micromamba", "tar", "xz") if not shutil.which(name)]
    return programs if release.get("ID") == "debian" else ["Debian", *programs]


def main(task: str = "", *arguments: str) -> int:
    if sys.hexversion < 0x030B0000:
        sys.exit("Three Sparrows needs Python 3.11 or later")
    if task == "play":
        install("requirements.txt")
        return subprocess.call([str(PYTHON), str(ROOT / "main.py"), *arguments])
    if task == "web":
        if missing := missing_for_the_page():
            sys.exit(f"The page can be built only on Debian, with micromamba. This system lacks: {', '.join(missing)}")
        install("requirements.txt")
        return subprocess.call([str(PYTHON), "-m", "tools.web", *arguments], cwd=ROOT)
    if task == "test":
        install("requirements-dev.txt")
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-q", "-n", "auto", "--dist", "worksteal", *arguments], cwd=ROOT
        )
    sys.exit(__doc__)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
