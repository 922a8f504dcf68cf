"""What the puzzles say to the player."""

from dataclasses import replace

from game.common.phrases import N_
from game.play import life
from game.play.games.puzzles import OF_THE_BOARD
from game.play.puzzle import PuzzlePlay
from game.puzzles.explaining import Deadlock, Trap
from game.rules.puzzle import Position, Reason
from game.scenes.parts.face_names import bonus_rule
from game.scenes.presentations.move_words import MoveWords
from game.scenes.presentations.table import PRESENTATIONS
from game.solver.advice import Advice
from game.solver.blame import Blame, Fault
from game.solver.reasons import is_a_guess
from game.solver.review import Mistake
from game.storage.puzzle_save import PuzzleGame
from game.storage.settings import Settings
from game.ui.language import _, clock_text, ngettext, say, say_all
from game.ui.style import Look

REFUSALS = {
    Reason.COVERED: N_("Covered: a tile lies on it."),
    Reason.BOTH_SIDES: N_("Both sides are blocked. Free its left or its right first."),
    Reason.TOO_MANY_TURNS: N_("Too many turns: the line may turn twice at most."),
    Reason.BLOCKED: N_("Blocked: no line can reach from one to the other."),
    Reason.DIFFERENT_LEVELS: N_("Different levels: both tiles must lie on the same one."),
    Reason.TRAY_FULL: N_("The tray is full."),
    Reason.FILLS_TRAY: N_("That tile would fill the tray and lose. Tap it again to take it all the same."),
}
_TRAPS_AHEAD = {
    Trap.TWINS: N_("It would leave two twins, one on the other."),
    Trap.CROSSED: N_("It would leave two last pairs crossed in a square."),
}
_FAULTS = {
    Fault.SEEN: N_("You could have seen it: it loses whatever is hidden."),
    Fault.GAMBLE: N_("A gamble: from what you could see, it was safe {count} times in 10."),
    Fault.BAD_LUCK: N_("Bad luck: from what you could see, it was safe {count} times in 10."),
}
TRAPS = {
    Trap.TWINS: N_("It left the last two of a kind, one lying on the other."),
    Trap.CROSSED: N_("It left two last pairs crossed in a square, where no line can join them."),
    Trap.KNOT: N_("It left these tiles holding one another in."),
}


def move_words(position: Position) -> MoveWords:
    return PRESENTATIONS[position.board.game].words


def deal_text(game: PuzzleGame) -> str:
    return say_all(life.title_of(life.status_of(game)))


def board_text(game: PuzzleGame) -> str:
    """Returns what the line over the table says of a game. The deal's number and band are left to the menu."""
    result = life.status_of(game)
    return say_all(life.title_of(replace(result, about=result.about[:OF_THE_BOARD])))


def no_best_text(play: PuzzlePlay) -> str:
    return _(play.goal.no_best_words) if play.purpose.sets_bests else ""


def counts_text(settings: Settings, play: PuzzlePlay) -> str:
    position = play.position
    of_goal = play.goal.status(play.position, play.seconds)
    shows_clock = play.purpose.shows_clock and not settings.hide_clock and not play.goal.is_scored
    counts = [
        say(of_goal) if of_goal else "",
        _("Tiles: {count}").format(count=position.count),
        say(move_words(position).tally(position)) if settings.count_pairs and not settings.big_and_simple else "",
        clock_text(play.seconds) if shows_clock else "",
    ]
    return say_all(counts)


def reason_text(advice: Advice, look: Look) -> str:
    assert advice.move and advice.why
    why = advice.why
    faces = [advice.position.faces[tile] for tile in advice.move]
    if why.reason == "shortest":
        text = ngettext(
            "On a shortest way: {count} move to the gold.", "On a shortest way: {count} moves to the gold.", why.to_go
        )
    elif why.reason in ("proved", "other-pairing-loses") and is_a_guess(advice.position):
        text = _("Nothing in sight decides this. Seeing under the tiles, this pair wins.")
    elif why.reason != "proved":
        text = _(move_words(advice.position).reasons[why.reason])
    elif why.frees:
        text = ngettext("Proved to win. It frees {count} tile.", "Proved to win. It frees {count} tiles.", why.frees)
    else:
        text = (
            _("Proved to win. It opens the pair marked with an eye.")
            if why.lit
            else _("Proved to win, though it opens nothing yet.")
        )
    if why.loser:
        text = f"{text} {_('A pair with a tile marked × would lose.')}"
    return text if len(set(faces)) == 1 else f"{text} {bonus_rule(faces[0], look)}"


def kind_text(tile: str) -> str:
    return _("Look at this kind: {tile}. Press Hint again to see which.").format(tile=tile)


def blame_text(blame: Blame) -> str:
    return _(_FAULTS[blame.fault]).format(count=blame.safe_in_ten)


def warning_text(mistake: Mistake, tile: str) -> str:
    """Returns the warning about a mistake that has not been made."""
    text = _("{tile}: pairing the two marked × would lose.").format(tile=tile)
    return f"{text} {_(_TRAPS_AHEAD.get(mistake.deadlock.trap, ''))}".strip()


def mistake_text(before: Position, mistake: Mistake, tile: str) -> str:
    if mistake.pairing:
        return _("{tile}: pairing the two marked × lost the game.").format(tile=tile)
    return _(move_words(before).mistake).format(tile=tile)


def trap_text(lost: Position, deadlock: Deadlock) -> str:
    if deadlock.trap is Trap.NO_MOVE:
        return _(move_words(lost).left_no_move)
    if not deadlock.holds:
        return _(TRAPS[deadlock.trap])
    cause = _("Tiles with one letter need each other, and each arrow points to one that is held in.")
    cause = _(TRAPS[Trap.TWINS]) if deadlock.trap is Trap.TWINS else cause
    return f"{_('Only the trap is shown.')} {cause}"


def better_text(before: Position, mistake: Mistake, tile: str) -> str:
    if not mistake.pairing:
        return _(move_words(before).better).format(tile=tile)
    text = _("{tile}: to win, pair those with the same letter.").format(tile=tile)
    is_buried = any(before.board.covers(before.left, copy) for pair in mistake.pairing for copy in pair)
    return f"{text} {_('Buried copies are lifted.')}" if is_buried else text


def retreat_text(advice: Advice, can_undo: bool) -> str:
    """Returns the words for advice that has no move to offer."""
    if advice.lost and advice.exact and can_undo:
        return ngettext(
            "This board can no longer be cleared. It was still winnable {count} move ago.",
            "This board can no longer be cleared. It was still winnable {count} moves ago.",
            advice.undo,
        )
    verdict = (
        _("This board can no longer be cleared.") if advice.lost else _("No proof yet, either way. You can play on.")
    )
    if not (advice.undo and can_undo):
        return verdict
    known = ngettext(
        "The last position known to be winnable is {count} move back.",
        "The last position known to be winnable is {count} moves back.",
        advice.undo,
    )
    return f"{verdict} {known}"
