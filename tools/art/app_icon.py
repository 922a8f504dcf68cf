"""Draw the application icon, a tile with a sparrow: python -m tools.art.app_icon"""

from PIL import Image

from tools.art.atlas import ASSETS, bleed, render
from tools.art.tiles.bodies import BACKS, body
from tools.art.tiles.sparrow import BODY, UMBER, sparrow
from tools.art.tiles.style import GREEN, LEAF
from tools.art.tiles.svg import brush, document, line, petal, place, shape

SIZE = 512
WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIZES = (32, 64, 128, 256, 512, 1024)


def main() -> None:
    folder = ASSETS / "icon"
    folder.mkdir(parents=True, exist_ok=True)
    images = {size: _draw(size) for size in {*WINDOWS_SIZES, *MAC_SIZES}}
    images[512].save(folder / "icon.png", optimize=True)
    images[64].save(folder / "icon-64.png", optimize=True)
    images[256].save(
        folder / "icon.ico",
        sizes=[(size, size) for size in WINDOWS_SIZES],
        append_images=[images[size] for size in WINDOWS_SIZES],
    )
    images[1024].save(folder / "icon.icns", append_images=[images[size] for size in MAC_SIZES])


def _draw(size: int) -> Image.Image:
    # A tile wider than a real one leaves more of the square to the bird.
    tile = f'<g transform="translate(32 10) scale(1.333 1.123)">{body(BACKS["jade"])}</g>'
    twig = brush("76,384,16 200,370,17 310,374,14 396,352,7", GREEN)
    twig += "".join(place(shape(petal(76, 28), LEAF), 306, 376, turn=turn) for turn in (112, 238))
    # The pale belly needs an outline against the ivory, and a heavier one in a small icon.
    bird = line(BODY, UMBER, 14 if size <= 32 else 6) + sparrow(tail_lift=58)
    drawing = tile + twig + place(bird, 250, 362, 1.6)
    return bleed(render(document(SIZE, SIZE, drawing), size / SIZE))


if __name__ == "__main__":
    main()
