"""Positions for tests: random ones of every variant, and the referee's way of writing them."""

from math import ceil
from random import Random

from game.puzzles.shisen.board import Shisen
from game.puzzles.solitaire.board import Solitaire
from game.rules.falls import FALLS, chutes
from game.rules.puzzle import Position
from game.rules.tiles import REGULAR

VARIANTS = ("solitaire", "flat", "shaped", "stacked", *FALLS)


def as_json(position):
    board = position.board
    tiles = [[*place, face] for place, face in zip(board.places, position.faces, strict=True)]
    grid = (
        {"rows": board.rows, "cols": board.cols, "gravity": bool(board.fall), "fall": board.fall or "down"}
        if board.game == "shisen"
        else {}
    )
    return {**board.terms(), "tiles": tiles, **grid}


def from_json(asked):
    places = tuple(tuple(tile[:3]) for tile in asked["tiles"])
    if asked["game"] == "solitaire":
        board = Solitaire(places)
    else:
        board = Shisen(
            places, asked.get("fall", "down") if asked["gravity"] else None, rows=asked["rows"], cols=asked["cols"]
        )
    return Position.dealt(board, [tile[3] for tile in asked["tiles"]])


def drawn(*levels, fall=None):
    """A Shisen-Sho position from rows of letters parted by `/`; a dot is a gap."""
    cells = [
        ((x, y, z), REGULAR[ord(letter) - ord("a")])
        for z, level in enumerate(levels)
        for y, row in enumerate(level.split("/"))
        for x, letter in enumerate(row)
        if letter != "."
    ]
    rows = levels[0].split("/")
    board = Shisen(tuple(place for place, _ in cells), fall, rows=len(rows), cols=len(rows[0]))
    return Position.dealt(board, [face for _, face in cells])


def random_places(random, count, width=7, height=4, levels=3):
    """Solitaire tiles at any half step, floating or not."""
    places = []
    while len(places) < count:
        x, y, z = random.randrange(width), random.randrange(height), random.randrange(levels)
        if not any(abs(x - u) < 2 and abs(y - v) < 2 and z == w for u, v, w in places):
            places.append((x, y, z))
        elif random.random() < 0.02:
            width += 1
    return tuple(places)


def random_position(variant, seed, most=16):
    """Kinds hold two, four, six or eight tiles."""
    random = Random(f"{variant} {seed}")
    count = 2 * random.randint(2, most // 2)
    if variant == "solitaire":
        board = Solitaire(random_places(random, count))
    else:
        cols = random.randint(2, 6)
        rows = ceil(count / cols) + (variant in ("shaped", *FALLS))
        cells = [(x, y, 0) for y in range(rows) for x in range(cols)]
        places = cells[:count] if variant == "flat" else random.sample(cells, count)
        if variant == "stacked":
            top = 2 * random.randint(1, count // 4)
            places = cells[: count - top] + [(x, y, 1) for x, y, _ in random.sample(cells[: count - top], top)]
        fall = variant if variant in FALLS else None
        if fall:
            filled = [chute[: sum((*cell, 0) in places for cell in chute)] for chute in chutes(fall, rows, cols)]
            places = [(x, y, 0) for chute in filled for x, y in chute]
        board = Shisen.on(places, fall, (rows, cols))
    faces = [face for face in REGULAR for _ in range(random.choice((2, 2, 2, 4, 4, 4, 6, 8)))][:count]
    if variant == "stacked":
        return Position.dealt(board, random.sample(faces[:-top], count - top) + random.sample(faces[-top:], top))
    return Position.dealt(board, random.sample(faces, count))


def careless_game(position, random):
    """Every position of a game of random moves."""
    past = [position]
    while past[-1].legal_moves:
        past.append(past[-1].without(random.choice(past[-1].legal_moves)))
    return past


def clears(position, line):
    for move in line:
        if not position.is_legal(move):
            return False
        position = position.without(move)
    return position.is_won
