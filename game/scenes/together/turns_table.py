"""The table for Take turns, and its result."""

from math import inf

from game.play import events, life
from game.play.purposes.table import purpose_of
from game.play.purposes.turns import InTurns, tally
from game.play.puzzle_keeper import PuzzleKeeper
from game.play.turns import TurnsPlay
from game.puzzles.pairs.turns import Scores
from game.scenes.ending.celebration import Fanfare, GameOverDialog
from game.scenes.ending.next_actions import ending_footer
from game.scenes.parts.avatars import avatar
from game.scenes.parts.frames import is_short
from game.scenes.parts.sparrows import OPPONENTS, sparrow
from game.scenes.puzzle.table.puzzle_scene import PuzzleScene
from game.scenes.scene import COUNTING_STEPS, Stage
from game.storage.household import Household
from game.storage.puzzle_save import PuzzleGame
from game.system.jobs import Jobs
from game.ui.board.tile_faces import TileFace
from game.ui.input.bindings import Intent
from game.ui.language import _, apart, say, say_all
from game.ui.style import GOLD, INK, IVORY, QUICK, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Gap, Grid, Panel, Row, Worded
from game.ui.widgets.entrances import Entrance


class TurnsScene(PuzzleScene):
    play: TurnsPlay

    def __init__(self, host: Stage, jobs: Jobs, keeper: PuzzleKeeper, household: Household) -> None:
        super().__init__(host, jobs, keeper, household.pictures)
        self._household = household
        self.play.listen(self._tell_the_turn)

    def set_active(self, active: bool) -> None:
        self.play.update_sides(self._household.identity_of, self._household.playing)  # Settings can rename a player
        super().set_active(active)

    def _tell_the_turn(self, event: events.Event) -> None:
        play = self.play
        scores = play.scores
        if isinstance(event, events.Shuffled):
            self.messages.tell(_("No pair was open, so the tiles are shuffled."), "shuffle")
        elif isinstance(event, events.Taken) and scores.last_movers[-1] == scores.mover and play.position.count:
            self.host.speak(_("A last pair: one more move."))
        if isinstance(event, events.PositionChanged) and play.position.count:
            self.host.speak(self._standing_text())

    def _standing_text(self) -> str:
        scores = self.play.scores
        names = [apart(say(name)) for name in self.play.sides.names]
        turn = _("To move: {name}").format(name=names[scores.mover])
        return f"{names[0]} {scores.pairs[0]}, {names[1]} {scores.pairs[1]}. {turn}"

    def introduction(self) -> str:
        return f"{self._standing_text()}. {super().introduction()}"

    def perform(self, intent: Intent) -> None:
        if intent is Intent.ASK_SCORE:
            self.host.answer(self._standing_text())
        else:
            super().perform(intent)

    @property
    def still_for(self) -> float:
        return min(super().still_for, COUNTING_STEPS if self.play.is_waiting else inf)

    def _tools(self) -> list[Widget]:
        return [
            tool
            for tool in super()._tools()
            if tool.key not in ("hint", "shuffle", "redo") and not isinstance(tool, Gap)
        ]

    def _prompt_now(self) -> None:
        return None

    def _result(self, ending: life.Ending) -> GameOverDialog:
        return TurnsResult(self.host, ending, self._household)

    def _status_line(self) -> Widget:
        plates = _side_plates(self.host, self._household, self.play.sides, self.play.scores)
        about = None if is_short(self.host) else note(self._about, 0.5, key="about")
        return Column(Worded(self._standing_text(), plates, key="counts"), about, gap=2)


def _face_of(host: Stage, household: Household, sides: InTurns, side: int, size: int, is_lit: bool = False) -> Widget:
    other = household.find(sides.against)
    if side == 0 or other:
        return avatar(other.settings.sparrow if side and other else host.settings.sparrow, size)
    if sides.is_against_a_sparrow:
        return sparrow(OPPONENTS[sides.against].bird, "thinking" if is_lit else "calm", size)
    return Icon("person", size, INK if is_lit else IVORY)


def _side_plates(host: Stage, household: Household, sides: InTurns, scores: Scores) -> Widget:
    """Returns each side's name and score. The mover's is gold, with an arrow, to be seen from across the table."""
    look = host.look
    size = 64 if look.is_tablet else 32 if is_short(host) else 40

    def plate(side: int) -> Widget:
        is_lit = side == scores.mover
        ink = INK if is_lit else IVORY
        face = _face_of(host, household, sides, side, size, is_lit)
        name = Label(say(sides.names[side]), Type.HEADING if look.is_tablet else Type.LABEL, ink, lines=1, cuts=True)
        score = Label(str(scores.pairs[side]), Type.BANNER if look.is_tablet else Type.TITLE, ink)
        if look.is_tablet:
            row = Row(face, name, Icon("play", size // 2, ink if is_lit else look.theme.panel), score, grow=1)
        else:
            row = Row(name, score, grow=0) if host.area.width < look.px(380) else Row(face, name, score, grow=1, gap=4)
        return Panel(row, 6, GOLD if is_lit else None)

    return Grid([plate(0), plate(1)], columns=2)


class TurnsResult(GameOverDialog):
    def __init__(self, host: Stage, ending: life.Ending, household: Household) -> None:
        sides = purpose_of(ending.game)
        assert isinstance(sides, InTurns) and isinstance(ending.game, PuzzleGame)
        self.name = "win" if ending.result.won else "loss"
        self._sides = sides
        self._ending = ending
        self._household = household
        is_cheered = ending.result.won or not sides.is_against_a_sparrow
        inks = [TileFace(face) for face in dict.fromkeys(ending.game.session.position.faces)]
        super().__init__(host, ending.rewards, Fanfare.WIN if is_cheered else Fanfare.LOSS, inks)

    def content(self) -> Widget:
        result = self._ending.result
        pairs = [int(result.facts[side]) for side in ("mine", "theirs")]
        scores = Grid([self._score(side, pairs[side], pairs[side] > pairs[1 - side]) for side in (0, 1)], columns=2)
        names = map(say, self._sides.names)
        wins = (
            f"{apart(name)} {count}"
            for name, count in zip(names, tally(self._household, self._sides.against), strict=True)
        )
        return Column(
            self.emblem(),
            Label(say(result.verdict), Type.TITLE, align=0.5, key="title"),
            Entrance(scores, self.cue, QUICK),
            Label(_("Games won: {tally}").format(tally=say_all(wins)), align=0.5, key="remark"),
        )

    def _score(self, side: int, pairs: int, has_won: bool) -> Widget:
        ink = GOLD if has_won else None
        short = is_short(self.host)
        return Column(
            None if short else _face_of(self.host, self._household, self._sides, side, 56),
            Label(say(self._sides.names[side]), Type.STRONG, ink, 0.5),
            Label(str(pairs), Type.TITLE if short else Type.BANNER, ink, 0.5),
            gap=0,
        )

    def footer(self) -> Widget:
        return ending_footer(self.host, self._ending, "review", None)
