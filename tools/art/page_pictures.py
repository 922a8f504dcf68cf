"""The page's icons and the emblem that it shows while loading: python -m tools.art.page_pictures"""

import json

from PIL import Image

from tools.art.atlas import ASSETS, coarsened

_GROUND = (16, 62, 47)
_SAFE_SHARE = 0.78  # of a home screen's icon, which each system crops to a shape of its own


def main() -> None:
    folder = ASSETS / "page"
    folder.mkdir(exist_ok=True)
    icon = Image.open(ASSETS / "icon" / "icon.png").convert("RGBA")
    for side in (192, 512):
        inner = icon.resize((round(side * _SAFE_SHARE),) * 2, Image.Resampling.LANCZOS)
        square = Image.new("RGB", (side, side), _GROUND)
        square.paste(inner, ((side - inner.width) // 2,) * 2, inner)
        square.save(folder / f"icon-{side}.png", optimize=True)
    x, y, width, height = json.loads((ASSETS / "atlases" / "emblem-large.json").read_bytes())["sprites"]["sparrows"]
    emblem = Image.open(ASSETS / "atlases" / "emblem-large.png").crop((x, y, x + width, y + height))
    coarsened(emblem.resize((560, 280), Image.Resampling.LANCZOS), 5).save(folder / "emblem.png", optimize=True)


if __name__ == "__main__":
    main()
