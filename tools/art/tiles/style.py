"""The size of a face and the paints that all faces share."""

WIDTH, HEIGHT = 300, 402
CENTRE_X = WIDTH / 2
CENTRE_Y = HEIGHT / 2

IVORY = "#fdf8ea"
INK = "#171d33"
BLUE = "#173a7e"
RED = "#c01f28"
GREEN = "#0d6b3c"
LEAF = "#3d9647"
GOLD = "#e9a61f"
BARK = "#4d3022"
