"""Draw the application icon, a tile with Hazel on it: python -m tools.art.app_icon"""

from PIL import Image

from tools.art.atlas import ASSETS, bleed, render
from tools.art.sparrows import HAZEL, Mood, figure, outlined, portrait
from tools.art.tiles.bodies import BACKS, body
from tools.art.tiles.svg import clipped, document, place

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
    drawing = _close_up() if size <= 32 else _full_length()
    # Drawn straight at a small size, the edges of the clips and strokes come out pale.
    finer = max(1, SIZE // size)
    return bleed(render(document(SIZE, SIZE, drawing), finer * size / SIZE).reduce(finer))


def _full_length() -> str:
    # A tile wider than a real one leaves more of the square to the bird.
    tile = f'<g transform="translate(32 10) scale(1.333 1.123)">{body(BACKS["jade"])}</g>'
    return tile + place(outlined(figure(HAZEL, Mood.CALM), pale=False), 243, 410, 1.18)


def _close_up() -> str:
    # The eyes fall on whole pixels at 16 and at 32, or they would blur to grey.
    tile = f'<g transform="scale(1.493 1.168)">{body(BACKS["jade"])}</g>'
    return tile + clipped("close-up", "M0 0H448V462H0Z", place(portrait(), 224, 184, 1.88))


if __name__ == "__main__":
    main()
