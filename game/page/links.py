"""What a link to the page asks for."""

from urllib.parse import parse_qs

from game.app import App
from game.dealing import LAST_NUMBER
from game.phrases import shortened
from game.rules.falls import FALLS
from game.scenes import places, routes
from game.scenes.parts.frames import tell
from game.storage.slot import WORLD_GAME
from game.ui.language import _


def follow_link(app: App, query: str) -> None:
    """As the flags do; but a link may come from anyone, so it asks before it replaces a game."""
    options = {name: values[-1] for name, values in parse_qs(query.removeprefix("?"), keep_blank_values=True).items()}
    try:
        if "play" in options:
            app.go(_place_of(app, options))
        elif "continue" in options:
            routes.resume_latest(app)
    except ValueError as error:
        text = _("This link does not lead to a game: {part} cannot be played.").format(part=shortened(str(error), 60))
        tell(app, _("Broken link"), text)


def _place_of(app: App, options: dict[str, str]) -> places.Destination:
    """Raises ValueError with the part of the link that is at fault."""
    from game.layouts.finding import find

    board, written, way = options["play"], options.get("number"), options.get("fall")
    if written is not None and not (
        written.isascii() and written.isdigit() and len(written) < 19 and 0 < int(written) <= LAST_NUMBER
    ):
        raise ValueError(f"number={written}")
    number, fall = int(written) if written else None, next((fall for fall in FALLS if fall == way), None)
    if way is not None and (fall is None or board == WORLD_GAME):
        raise ValueError(f"fall={way}")
    if board == WORLD_GAME:
        return places.Match(number)
    try:
        return places.Deal(find(board, fall, app.shelf.folder), fall, number)
    except ValueError:
        raise ValueError(f"play={board}" + (f"&fall={fall}" if fall else "")) from None
