"""Times how long each screen takes to open. It needs nothing from `tools`, so that it can run in the page too."""

import time
from collections.abc import Callable
from functools import partial

from game.app.loop import App
from game.scenes import places


def _press(key: str, app: App) -> None:
    app.scene.form.press(key)


def _go(place: places.Destination, app: App) -> None:
    app.return_to(None)
    app.go(place)


def _on_top(place: places.Destination, app: App) -> None:
    app.go(place)


def _open_solitaire(app: App) -> None:
    app.profile.change_settings(guides_offered=("solitaire",))
    _go(places.Game("solitaire"), app)


def _board(name: str, game: str, app: App) -> None:
    from game.layouts.shipped import shipped

    for slot in app.profile.saved_slots():
        app.profile.delete_save(slot)
    _go(places.Deal(shipped(name).played_as(game), number=1), app)


def _move(count: int, app: App) -> None:
    from game.dealing.deals import deal
    from game.play.commands import Pick

    play = app.scene.play  # type: ignore[attr-defined]
    for move in deal(play.board, 1).line[play.session.index :][:count]:
        for tile in move:
            play.apply(Pick(tile))


def _result(app: App) -> None:
    app.scene.perform(next(iter(app.scene.keymaps)).bindings[0].intent)  # any key skips the table's own moment
    app.scene.motion.stop()  # type: ignore[attr-defined]
    app.scene.update(0)


# They run in this order, in one launch, so each pays for whatever it is the first to load.
STEPS: dict[str, Callable[[App], None]] = {
    "Next board": _open_solitaire,
    "The picker": partial(_go, places.Choices("solitaire")),
    "Your layouts": partial(_press, "shelf-own"),
    "Shell": partial(_board, "shell", "solitaire"),
    "A first move": partial(_move, 1),
    "Menu": partial(_press, "menu"),
    "The tray": partial(_board, "terraces", "triples"),
    "Shisen-Sho": partial(_board, "large", "shisen"),
    "Hill": partial(_board, "hill", "solitaire"),
    "(all but the last pair)": partial(_move, 17),
    "The last move": partial(_move, 1),
    "The result": _result,
    "Review": partial(_press, "review"),
    "Home": lambda app: app.return_to(None),
    "Settings": partial(_go, places.Menu.SETTINGS),
    "Records": partial(_go, places.Menu.RECORDS),
    "Records of matches": partial(_press, "tab-world"),
    "Last games": partial(_press, "tab-games"),
    "Achievements": partial(_press, "tab-achievements"),
    "Today": partial(_go, places.Menu.CALENDAR),
    "The Journey": partial(_go, places.Menu.JOURNEY),
    "The Album": partial(_press, "album"),
    "A stop": partial(_go, places.Stop(2)),
    "Help": partial(_go, places.Help()),
    "How to play": partial(_on_top, places.Rules("solitaire")),
    "Countries": partial(_on_top, places.Rules("world", "countries")),
    "Match setup": partial(_go, places.Choices("world")),
    "A match": partial(_go, places.Match(4)),
    "The editor": partial(_go, places.Editor("solitaire")),
    "Players": partial(_go, places.Menu.PLAYERS),
}


def measure(app: App, name: str) -> float:
    """Returns the milliseconds from a step until its frame has been shown."""
    began = time.perf_counter()
    STEPS[name](app)
    app.tick()
    return 1000 * (time.perf_counter() - began)
