"""Bake the tile atlases: python -m tools.art.tiles"""

from tools.art.atlas import bake
from tools.art.tiles import bodies, contrast, dark, faces, garden, markers, modern, sights
from tools.art.tiles.posterise import posterise

SCALES = {"large": 1.0, "small": 1 / 3}


def main() -> None:
    bake("faces", faces.sprites() | markers.sprites(), SCALES)
    bake("contrast", contrast.sprites(), SCALES)
    bake("garden", garden.sprites(), SCALES)
    posterise("garden")
    bake("modern", modern.sprites(), SCALES)
    bake("dark", dark.sprites(), SCALES)
    bake("sights", sights.sprites(), SCALES)
    posterise("sights")
    bake("bodies", bodies.sprites(), SCALES)


if __name__ == "__main__":
    main()
