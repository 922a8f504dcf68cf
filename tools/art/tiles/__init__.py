"""The tile faces, the tile bodies and the emblem, as SVG."""
