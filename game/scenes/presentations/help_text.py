"""Help for Solitaire and Shisen-Sho, and on what all puzzles share."""

from game import __version__
from game.scenes.parts.face_names import bonus_rule, marker_of
from game.scenes.parts.help_sections import figure, figures, section, terms, tips
from game.scenes.parts.tile_sketches import sketch
from game.ui.board.tile_faces import TileFace
from game.ui.language import _
from game.ui.style import Look
from game.ui.tile_sets import TILE_SETS
from game.ui.widgets.basic import Widget


def _undo_and_hint() -> str:
    return _("Undo costs nothing, so try things out. Hint teaches: ask yourself why its pair is safe.")


def solitaire(look: Look) -> list[Widget]:
    return [
        section(
            _("The rules"),
            _("Clear the table, two matching tiles at a time. Both must be free."),
            _(
                "A tile is free when nothing lies on it and its left or its right side is open. Tiles in front and "
                "behind do not matter."
            ),
            f"{bonus_rule('1f', look)} {bonus_rule('1e', look)}",
            figures(
                figure(_("The ends of a row are free, so these two can go."), sketch("7z* 3s- 5p- 7z+")),
                figure(_("Blocked on both sides."), sketch("2m 6z! 4p")),
                figure(_("Covered, even if only in part."), sketch("1p! 8s!", "3z", shift=(0.5, -0.4))),
            ),
        ),
        section(
            _("Tips"),
            tips(
                _("Start with the high stacks: they hide the most."),
                _("A long row opens only from its ends. See what waits at each."),
                _("Of three free copies, leave one that blocks nothing. Of four, take them all."),
                _("A tile that lies on its twin needs one of the other two copies."),
                _("Look before you move."),
                _undo_and_hint(),
            ),
            figure(
                _("Pair the two outer tiles, and the stacked twins can never leave."),
                sketch("9m . 9m- . 9m", ". . 9m!", shift=(0.3, -0.3)),
            ),
        ),
    ]


def sure_pairs(_look: Look) -> list[Widget]:
    return [
        section(
            _("Sure pairs"),
            _("A sure pair cannot lose, whatever is hidden. Each kind has four tiles, and there are three reasons."),
            figures(
                figure(_("The last two: the other two have gone."), sketch("7z* 3s- 7z*")),
                figure(
                    _("All four can go: the other two are in sight, and free once these have gone."),
                    sketch("6z* 6z~ 2p- 6z~ 6z*"),
                ),
                figure(
                    _("This one can wait, since it blocks nothing. It lies on no tile, and holds none in."),
                    sketch("1p- 8s- . 9m~", "9m* 9m*", shift=(0.2, -0.3)),
                ),
            ),
        ),
        section(
            _("No guessing"),
            _("With No guessing, sure pairs alone clear the board. Other pairs may look as good, and may be traps."),
            _("Review says whether a loss was bad luck, a gamble, or something that you could have seen."),
        ),
    ]


def shisen(_look: Look) -> list[Widget]:
    return [
        section(
            _("The rules"),
            _(
                "Clear the board, two identical tiles at a time. A line must join them that turns at most twice and "
                "crosses no tile. It may use the empty lane round the board."
            ),
            figures(
                figure(_("Straight"), sketch("2s 4p 8m / 7z . 7z"), ((0, 1), (2, 1))),
                figure(_("An L: one turn"), sketch("7z . . / 2s 4p 7z"), ((0, 0), (2, 0), (2, 1))),
                figure(_("A Z: two turns"), sketch("7z . 4p / 2s . 7z"), ((0, 0), (1, 0), (1, 1), (2, 1))),
                figure(_("A U: two turns"), sketch("2s . . . 8m / 3p 7z 4p 7z 5s"), ((1, 1), (1, 0), (3, 0), (3, 1))),
                figure(
                    _("Through the lane"), sketch("7z 2s 4p 7z / 8m 3p 5s 1z"), ((0, 0), (0, -0.75), (3, -0.75), (3, 0))
                ),
                figure(_("Refused: the line would need three turns."), sketch("7z! 4p 8m / 2s 3p 7z!")),
            ),
        ),
        section(
            _("Variants"),
            terms(
                (
                    _("Gravity"),
                    _(
                        "After a pair goes, tiles slide to close the gaps: down, up, left, right, inward or outward. "
                        "That can part other twins, so even a last pair may be a losing move."
                    ),
                ),
                (_("Shaped boards"), _("Lines may cross the holes. The lane runs round the whole shape.")),
                (
                    _("Stacked boards"),
                    _(
                        "Both tiles must be uncovered and on the same level, and only that level's tiles block the "
                        "line. A tile on level 2 has two dots at its edge, and so on."
                    ),
                ),
            ),
        ),
        section(
            _("Tips"),
            tips(
                _("The rim goes first."),
                _("Without gravity, a kind's last pair can never do harm. Nor can taking all four in two moves."),
                _("Otherwise, check that the two you leave behind can still meet."),
                _("Break up a crossed square early, using the other copies."),
                _("Keep the empty areas joined, so that lines can pass."),
                _undo_and_hint(),
            ),
            figure(
                _("A crossed square. If these are the last of their kinds, neither pair can ever meet."),
                sketch("7z! 6z! / 6z! 7z!"),
            ),
        ),
    ]


def tiles(look: Look) -> list[Widget]:
    tile_set = TILE_SETS[look.tile_set]

    def row(caption: str, faces: str, marked: bool = False) -> Widget:
        pieces = list(sketch(faces))
        if marked:
            pieces = [
                piece._replace(ink=TileFace(face, marker_of(face)))
                for piece, face in zip(pieces, faces.split(), strict=True)
            ]
        return figure(caption, pieces, height=84)

    def suit(letter: str, count: int) -> str:
        return " ".join(f"{number}{letter}" for number in range(1, count + 1))

    markers = _("Tile labels add a number, an arrow or a letter to the corner.")
    suits = {
        _("Characters"): suit("m", 9),
        _("Dots"): suit("p", 9),
        _("Bamboo"): suit("s", 9),
        _("The four Winds and the three Dragons"): suit("z", 7),
    }
    return [
        section(
            _("Easy to mistake"),
            figures(
                row(_("The bird is the 1 of Bamboo."), "1s 2s 3s") if tile_set.has_bird else None,
                row(_("The blank face is a real tile: the White Dragon."), "5z 5z") if tile_set.has_suits else None,
                row(bonus_rule("1f", look), suit("f", 4)),
                row(bonus_rule("1e", look), suit("e", 4)),
            ),
        ),
        section(
            _("The full set"),
            _("Each of these comes four times, and matches only itself."),
            *(row(name if tile_set.has_suits else "", faces) for name, faces in suits.items()),
            row(markers, "7m 1s 8p 1z 5z 2f 3e", marked=True) if tile_set.needs_markers else None,
        ),
    ]


def problems(_look: Look) -> list[Widget]:
    return [
        section(
            _("Brain teasers"),
            _("A brain teaser is the end of a game, with few ways to win. There is no clock and no Undo."),
            _(
                "Solve it at the first try, with no hint, and your level goes up a little. Otherwise it goes down, "
                "and the teaser comes back after three days. A restart ends the first try."
            ),
            _("You can set your level yourself: choose Level in the menu."),
        )
    ]


def questions(_look: Look) -> list[Widget]:
    answers = terms(
        (
            _("Do I need to know mahjong?"),
            _("No. The puzzles only borrow its tiles, and World Mahjong teaches itself."),
        ),
        (
            _("How do the puzzles differ?"),
            _(
                "Solitaire is about digging through a stack. Shisen-Sho is about finding paths between tiles. "
                "Tile Tray takes one tile at a time, and is about keeping room."
            ),
        ),
        (
            _("Can every deal be won?"),
            _(
                "Yes, every one. A careless move can still lose it; Hint then says how far to undo, and Review shows "
                "why."
            ),
        ),
        (
            _("What does Shuffle do?"),
            _("It deals the remaining tiles onto the same places, in an order that can be cleared. You can undo it."),
        ),
        (
            _("Why did my time not count?"),
            _(
                "After a hint, the safety net or an early review, that deal never sets a best time. A shuffle spoils "
                "only that attempt, so you can restart. Undo does no harm."
            ),
        ),
        (
            _("What do Gentle, Tricky and Fiendish mean?"),
            _("They tell how often a simulated player who never looks ahead clears the deal."),
        ),
        (
            _("Can several people share this device?"),
            _("Yes: add a player in Settings. Two can also share one board, with Take turns."),
        ),
        (
            _("How do I race a friend?"),
            _("Press Share after a win, and send the text. Your friend follows its link, or presses Paste a code."),
        ),
        (
            _("Can I make my own boards and tiles?"),
            _("Choose Yours among the boards, and Draw a board. For photos, see Tiles and table in Settings."),
        ),
        (_("Why has Shisen-Sho no Flowers?"), _("Four each of the 34 other faces fill the 8 × 17 board exactly.")),
        (
            _("What does Shisen-Sho mean?"),
            _("It is Japanese for Sichuan. The game is also called Four Rivers, and Nikakudori, “two-corner taking”."),
        ),
        (
            _("Where do the puzzles come from?"),
            _(
                "Brodie Lockard made Mahjong Solitaire on the PLATO system in 1981. Shisen-Sho appeared in Japanese "
                "arcades in about 1989."
            ),
        ),
    )
    about = (
        _("The translations are model-written: made by a language model, and not checked by native speakers."),
        _(
            "Made with pygame-ce and pytmx. The fonts are from the Noto family. The voice is synthetic, made with "
            "Piper from the LJ Speech data set."
        ),
    )
    return [section(_("Questions"), answers), section(f"Three Sparrows {__version__}", *about)]
