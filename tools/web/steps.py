"""What all steps of the build share: their folders, their cache, and how they run programs."""

import shutil
import subprocess
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "web"
SITE = ROOT / "dist" / "web"


class BuildError(Exception):
    """Its text tells the builder what to do."""


def need(program: str, advice: str) -> str:
    if found := shutil.which(program):
        return found
    raise BuildError(f"it needs {program}, which is not on the PATH. {advice}")


def run(*command: str | Path, cwd: Path | None = None, env: dict[str, str] | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"{Path(command[0]).name} failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout


def cached(name: str, recipe: object, make: Callable[[Path], object]) -> Path:
    """A folder, which is made afresh only when the recipe has changed or its making was cut short."""
    folder = WORK / name
    stamp = WORK / f"{name}.made"
    wanted = sha256(repr(recipe).encode()).hexdigest()
    if not (folder.is_dir() and stamp.exists() and stamp.read_text() == wanted):
        print(f"Making {name}", flush=True)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        make(folder)
        stamp.write_text(wanted)
    return folder
