"""Gathers the notices of the C libraries inside pygame-ce's wheels, from Debian's packages of the same libraries.

Run `python -m tools.licences` on Debian 12 when pygame-ce is upgraded.
"""

import subprocess
import tempfile
from pathlib import Path

from game.common.folders import ASSETS

PACKAGES = (
    *("libsdl2-2.0-0", "libsdl2-image-2.0-0", "libsdl2-mixer-2.0-0", "libsdl2-ttf-2.0-0", "libfreetype6"),
    *("libharfbuzz0b", "libbrotli1", "libpng16-16", "libjpeg62-turbo", "libtiff6", "libwebp7", "libogg0"),
    *("libvorbis0a", "libflac12", "libopus0", "libopusfile0", "libmpg123-0", "libwavpack1", "libxmp4"),
    *("libsndfile1", "libfluidsynth3", "libportmidi0", "libasound2", "zlib1g", "libzstd1", "libffi8", "libexpat1"),
)


def main() -> None:
    notices = []
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["apt-get", "download", *PACKAGES], cwd=scratch, check=True)
        for archive in Path(scratch).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", archive, scratch], check=True)
        for package in PACKAGES:
            notice = Path(scratch, "usr/share/doc", package, "copyright").read_text(encoding="utf-8")
            notices.append(f"===== {package} =====\n\n{notice}")
    (ASSETS / "licences" / "c-libraries.txt").write_text("\n".join(notices), encoding="utf-8")


if __name__ == "__main__":
    main()
