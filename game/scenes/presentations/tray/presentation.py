"""The tray's rows: its words, its guided game and its Help."""

from game.common.phrases import N_, Phrase
from game.puzzles.tray.board import tray_board, waiting
from game.rules.puzzle import Move, Position
from game.scenes.parts.help_sections import figure, figures, section, terms, tips
from game.scenes.parts.tile_sketches import sketch
from game.scenes.presentations.move_words import MoveWords
from game.scenes.presentations.presentation import GuideStep, Presentation
from game.scenes.presentations.tray.arrangement import tray_arrangements
from game.scenes.presentations.tray.rack import Rack
from game.ui.language import _
from game.ui.style import Look
from game.ui.widgets.basic import Widget


def _help(_look: Look) -> list[Widget]:
    return [
        section(
            _("The rules"),
            _("Tap a free tile, and it goes to the tray. A full set of one kind leaves the tray."),
            _("Clear the table to win. If the tray fills up, the game is over, unless you undo."),
            _("Tiles are free as in Solitaire: nothing lies on them, and their left or right side is open."),
            figures(
                figure(_("A second 7 of Bamboo makes a set, and both leave."), sketch("3p 7s* 7s*")),
                figure(_("Four different tiles fill the tray."), sketch("3p! 7s! 7z! 2m!")),
            ),
        ),
        section(
            _("Variants"),
            terms(
                (_("Pairs"), _("A set is two tiles, and the tray has four places.")),
                (_("Triples"), _("A set is three tiles, and the tray has seven places. Each kind has six tiles.")),
            ),
        ),
        section(
            _("Tips"),
            tips(
                _("Finish a set before you start another."),
                _("Let a tile wait in the tray only if it frees one that you need."),
                _("Keep the last place for a tile that finishes a set."),
            ),
        ),
    ]


def _first_of_twins(position: Position) -> Move:
    free = position.free_tiles
    return next(((tile,) for tile in reversed(free) if any(position.matches(tile, other) for other in free)), ())


def _finishing_tile(position: Position) -> Move:
    return next((move for move in position.legal_moves[::-1] if position.board.completes_a_set(position, move)), ())


def _in_the_tray(position: Position) -> Phrase:
    return Phrase("Tray: {count} of {room}", count=sum(waiting(position).values()), room=tray_board(position).room)


_WORDS = MoveWords(
    tally=_in_the_tray,
    reasons={
        "last-copies": N_("Every tile of this kind is free, so taking them all can do no harm."),
        "completes-set": N_("It completes a set, and makes room. This is proved to win."),
        "starts-set": N_("The rest of its set is marked with an eye, and can follow. This is proved to win."),
        "digs": N_("Take the dotted tile. The rest of its set comes later, and this is proved to win."),
        "only-move": N_("This is the only free tile."),
    },
    hint=N_("Hint: {tiles}. Enter takes it."),
    only_winner=N_("This is the only tile that can still win."),
    no_other=N_("No other tile is proved safe."),
    stuck=N_("The tray is full."),
    progress=N_("You: {mine} of {total} tiles. {name}: {theirs}."),
    taken_next=N_("Still winnable. The ticked tile was taken next."),
    mistake=N_("{tile}: taking the tile marked × lost the game."),
    better=N_("{tile}: the dotted tile wins."),
    left_no_move=N_("It filled the tray."),
    dead_end=N_("A dead end: the tray is full."),
    instead=N_("The dotted tile instead, and what follows from it…"),
)

PAIRS = Presentation(
    N_("Tile Tray"),
    N_("Tap tiles into the tray, where sets clear."),
    sketch("3p 6z 6z", ". . . 6z", shift=(0.1, -0.7)),
    _help,
    lessons=(
        GuideStep("take", N_("A tap sends a free tile to the tray. Tap the one with a dotted frame."), _first_of_twins),
        GuideStep("take", N_("Two of a kind leave the tray together. Tap its twin."), _finishing_tile),
        GuideStep("take", N_("A tile can wait in the tray, but a full tray ends the game. Tap any bright tile.")),
        GuideStep("undo", N_("A wrong turn costs nothing. Press Undo to take a move back.")),
        GuideStep("hint", N_("Every deal can be won. Press Hint: it shows a tile that is proved safe.")),
        GuideStep("win", N_("That is all there is to it. Now clear the table!")),
    ),
    arrangements=tray_arrangements,
    has_patterns=True,
    words=_WORDS,
    sideboard=Rack,
    mode_name=N_("Pairs"),
)
TRIPLES = PAIRS._replace(name=N_("Tile Tray: Triples"), mode_name=N_("Triples"), mode_of="tray")
