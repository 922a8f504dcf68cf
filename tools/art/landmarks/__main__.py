"""Bake the landmark atlases: `python -m tools.art.landmarks`."""

from tools.art.atlas import bake
from tools.art.landmarks import sprites

if __name__ == "__main__":
    bake("landmarks", sprites(), {"large": 1.0, "small": 1 / 3})
