"""What a link to the page asks for."""

from collections.abc import Iterable
from typing import TypeVar, get_args
from urllib.parse import parse_qs

from game.app.loop import App
from game.common.phrases import shortened
from game.dealing import LAST_NUMBER
from game.rules.falls import FALLS
from game.scenes import places
from game.scenes.parts.frames import tell
from game.storage.settings import CpuLevel
from game.storage.slot import WORLD_GAME
from game.ui.language import _

T = TypeVar("T")
_LAST_SEED = 1 << 52


def follow_link(app: App, query: str) -> None:
    """Does what a link asks for, as the flags do. A link may come from anyone, so it asks before it replaces a game."""
    options = {name: values[-1] for name, values in parse_qs(query.removeprefix("?"), keep_blank_values=True).items()}
    try:
        if "play" in options:
            app.go(_place_of(app, options))
        elif "continue" in options:
            app.go(places.Menu.LATEST_GAME)
    except ValueError as error:
        text = _("This link does not lead to a game: {part} cannot be played.").format(part=shortened(str(error), 60))
        tell(app, _("Broken link"), text)


def _place_of(app: App, options: dict[str, str]) -> places.Destination:
    """Raises ValueError with the part of the link that is at fault."""
    from game.layouts.finding import find
    from game.play.games.puzzles import offers_no_guess
    from game.play.goals.table import GOALS
    from game.play.purpose import GameRequest
    from game.puzzles.tray.row import MODES

    def one_of(name: str, allowed: Iterable[T]) -> T | None:
        found = next((value for value in allowed if value == options.get(name)), None)
        if name in options and found is None:
            raise ValueError(f"{name}={options[name]}")
        return found

    board = options["play"]
    if board == WORLD_GAME:
        one_of("fall", ())
        renchan = one_of("renchan", ("once", "unlimited"))
        level = one_of("level", get_args(CpuLevel))
        renchan_once = renchan == "once" if renchan else None
        return places.Play(
            GameRequest(board, number=_number(options, _LAST_SEED), level=level, renchan_once=renchan_once)
        )
    number = _number(options, LAST_NUMBER)
    fall = one_of("fall", FALLS)
    tray = one_of("tray", MODES)
    try:
        layout = find(board, fall, app.shelf.folder, tray and MODES[tray])
    except ValueError:
        asked = (f"{name}={options[name]}" for name in ("play", "fall", "tray") if name in options)
        raise ValueError("&".join(asked)) from None
    goal = one_of("goal", (goal.id for goal in GOALS.values() if goal.is_offered(layout.game)))
    no_guess = one_of("no-guess", ("", "1") if offers_no_guess(layout.game, goal or "clear") else ()) is not None
    return places.Deal(layout, fall, number, goal or "clear", no_guess)


def _number(options: dict[str, str], most: int) -> int | None:
    if (written := options.get("number")) is None:
        return None
    if not (written.isascii() and written.isdigit() and len(written) < 19 and 0 < int(written) <= most):
        raise ValueError(f"number={written}")
    return int(written)
