"""Bake the tile atlases: python -m tools.art.tiles"""

from tools.art.atlas import bake
from tools.art.tiles import bodies, contrast, emblem, faces, markers

SCALES = {"large": 1.0, "small": 1 / 3}


def main() -> None:
    bake("faces", faces.sprites() | markers.sprites(), SCALES)
    bake("contrast", contrast.sprites(), SCALES)
    bake("bodies", bodies.sprites(), SCALES)
    bake("emblem", emblem.sprites(), SCALES)


if __name__ == "__main__":
    main()
