"""The screens of each game, as a row of `game.play.games` is its rules.

Home should not wait for them to load, so each is imported when it is first shown.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

from game.rules.world.tiles import tiles_named
from game.scenes import places
from game.scenes.parts.tile_sketches import picture
from game.scenes.presentations.table import PRESENTATIONS, card_of, modes_of
from game.scenes.scene import Host, Scene
from game.scenes.world.cards import laid_out
from game.storage.settings import Settings
from game.storage.slot import WORLD_GAME
from game.system.jobs import Jobs, Urgency, unheeded
from game.ui.language import _
from game.ui.style import Look
from game.ui.widgets.basic import Picture, Widget

if TYPE_CHECKING:
    from game.play.life import Ending
    from game.rules.puzzle import Move
    from game.storage.puzzle_save import PuzzleGame
    from game.storage.world_save import WorldGame


class Screens(Protocol):
    records_tab: str
    newcomers_settings: Mapping[str, object]  # for someone who has never played it

    @property
    def blurb(self) -> str: ...

    @property
    def has_daily(self) -> bool: ...

    def emblem(self, look: Look, height: float) -> Picture: ...

    def picture(self, look: Look, game: Any, height: float) -> Widget:
        """Returns a picture of a game as it stands."""

    def start(self, settings: Settings) -> places.Destination:
        """Returns where the game's card on Home leads."""

    def choices(self, host: Host) -> Scene: ...

    def show_table(self, host: Host, game: Any, line: tuple[Move, ...], is_resumed: bool) -> None: ...

    def review(self, host: Host, game: Any) -> Scene: ...

    def can_review(self, game: Any) -> bool: ...

    def ending(self, host: Host, ending: Ending) -> Scene: ...


class _Puzzle:
    records_tab = "puzzles"
    newcomers_settings: Mapping[str, object] = {}

    def __init__(self, name: str) -> None:
        self._name = name
        self._shown = PRESENTATIONS[name]
        self.blurb = _(self._shown.blurb)
        self.has_daily = self._shown.has_daily

    def emblem(self, look: Look, height: float) -> Picture:
        return picture(self._shown.emblem, height, self._shown.emblem_line, width=1.5 * height)

    def picture(self, look: Look, game: PuzzleGame, height: float) -> Widget:
        from game.scenes.parts.thumbnails import game_picture

        return game_picture(look, game, height)

    def start(self, settings: Settings) -> places.Destination:
        mode = settings.modes.get(self._name, self._name)
        return places.NextBoard(mode if mode in modes_of(self._name) else self._name)

    def choices(self, host: Host) -> Scene:
        from game.scenes.puzzle.picker.picker_scene import PickerScene

        return PickerScene(host, host.profile, host.shelf, self._name)

    def show_table(self, host: Host, game: PuzzleGame, line: tuple[Move, ...], is_resumed: bool) -> None:
        from game.play.puzzle_keeper import PuzzleKeeper
        from game.scenes.puzzle.table.greeting import greet
        from game.scenes.puzzle.table.puzzle_scene import PuzzleScene
        from game.scenes.together.turns_table import TurnsScene

        jobs = Jobs(host.worker)
        keeper = PuzzleKeeper(game, host.profile, jobs, host.now, line, host.today)
        table = (
            TurnsScene(host, jobs, keeper, host.household)
            if game.goal == "turns"
            else PuzzleScene(host, jobs, keeper, host.household.pictures)
        )
        host.show_game(table)
        greet(table, is_resumed)
        for request in keeper.play.purpose.likely_next(host.profile.records, host.today()):
            if request.preparation:
                jobs.submit(request.preparation, unheeded, Urgency.SPARE_TIME)

    def review(self, host: Host, game: PuzzleGame) -> Scene:
        from game.scenes.puzzle.review.review_scene import ReviewScene
        from game.solver.tasks import Case

        case = Case(game.id, game.session.past, {}, game.goal == "veil", game.no_guess)
        return ReviewScene(host, Jobs(host.worker), case, None)

    def can_review(self, game: PuzzleGame) -> bool:
        from game.play.goals.table import goal_named

        return goal_named(game.goal).clears_the_board

    def ending(self, host: Host, ending: Ending) -> Scene:
        from game.scenes.puzzle.result import PuzzleResult
        from game.scenes.together.turns_table import TurnsResult

        return (
            TurnsResult(host, ending, host.household) if ending.result.goal == "turns" else PuzzleResult(host, ending)
        )


class _World:
    records_tab = "world"
    newcomers_settings: Mapping[str, object] = {"cpu_level": "easy", "short_trip": True, "coach": True}

    def __init__(self) -> None:
        self.blurb = _("Collect three sets of landmarks before your opponent.")
        self.has_daily = True

    def emblem(self, look: Look, height: float) -> Picture:
        return picture(laid_out([tiles_named("jp1 jp2 globe")], look), height, width=1.5 * height)

    def picture(self, look: Look, game: WorldGame, height: float) -> Widget:
        return picture(laid_out([game.match.hand.seats[0].tiles[:3]], look), height, width=1.35 * height)

    def start(self, settings: Settings) -> places.Destination:
        return places.Choices(WORLD_GAME)

    def choices(self, host: Host) -> Scene:
        from game.scenes.world.setup import SetupScene

        return SetupScene(host, host.profile.has_save(WORLD_GAME))

    def show_table(self, host: Host, game: WorldGame, line: tuple[Move, ...], is_resumed: bool) -> None:
        from game.play.match_keeper import MatchKeeper
        from game.play.purpose import Lesson
        from game.play.purposes.table import purpose_of
        from game.play.world.match import MatchPlay
        from game.scenes.world.table.table_scene import TableScene
        from game.ui.language import say

        jobs = Jobs(host.worker)
        purpose = purpose_of(game)
        play = MatchPlay(game, jobs, isinstance(purpose, Lesson), host.settings.pace)
        host.show_game(TableScene(host, jobs, host.speaker, MatchKeeper(play, host.profile, host.today, host.now)))
        if (aim := purpose.aim()) and not is_resumed:
            host.notify(say(aim), "star")

    def review(self, host: Host, game: WorldGame) -> Scene:
        from game.scenes.world.replay import ReplayScene

        return ReplayScene(host, Jobs(host.worker), game)

    def can_review(self, game: WorldGame) -> bool:
        return bool(game.actions)

    def ending(self, host: Host, ending: Ending) -> Scene:
        from game.scenes.world.match_result import MatchResult

        return MatchResult(host, ending)


def every_game() -> list[str]:
    """Returns the games that have a card on Home."""
    return [*(game for game in PRESENTATIONS if card_of(game) == game), WORLD_GAME]


def screens_of(game: str) -> Screens:
    return _Puzzle(game) if game in PRESENTATIONS else _World()
