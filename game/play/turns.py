"""Take turns, being played: it keeps the scores, shuffles when it must, and moves for a sparrow."""

from functools import partial

from game.play import commands, events
from game.play.purposes.table import purpose_of
from game.play.purposes.turns import InTurns
from game.play.puzzle import PuzzlePlay
from game.puzzles.dealer import Deal
from game.puzzles.pairs.turns import Scores, with_a_pair_open
from game.puzzles.pairs.turns_cpu import VisibleTiles, choose_pair
from game.rules.puzzle import Move
from game.storage.opponents import Identify, update_game
from game.system.jobs import Job, Urgency

_PAUSE = 0.8  # seconds before a shuffle, and before each of a sparrow's two touches


class TurnsPlay(PuzzlePlay):
    _chosen: Move | None = None
    _thinking: Job | None = None
    _acts_at = _PAUSE  # by the game's clock, which stands while nobody is looking

    @property
    def sides(self) -> InTurns:
        return self.purpose if isinstance(self.purpose, InTurns) else InTurns()

    def update_sides(self, identify: Identify, player: str) -> None:
        update_game(self.game, player, identify)
        self.purpose = purpose_of(self.game)

    @property
    def scores(self) -> Scores:
        return Scores.after(self.session.past, self.sides.starter)

    @property
    def is_waiting(self) -> bool:
        """Returns whether the game is waiting for a sparrow or a shuffle, and not for a person."""
        is_sparrows = self.sides.is_against_a_sparrow and self.game.ledger.get("mover", self.sides.starter) == 1
        return not self.is_over and (is_sparrows or self.position.is_stuck)

    @property
    def can_undo(self) -> bool:
        return self._undone_to() is not None

    @property
    def can_redo(self) -> bool:
        return False

    def _undone_to(self) -> int | None:
        """Returns the index before the last pair that a person took, or None if Undo has just been used."""
        people = (0,) if self.sides.is_against_a_sparrow else (0, 1)
        taken = [index for index, mover in enumerate(self.scores.last_movers) if mover in people]
        return taken[-1] if taken and not self.session.can_redo else None

    def update(self) -> None:
        super().update()
        if not (self.is_waiting and self.is_clock_running):
            self._acts_at = self.seconds + _PAUSE
        elif not self.position.is_stuck and not self._thinking:
            work = partial(choose_pair, self.sides.against, VisibleTiles.of(self.position, self.session.past))
            self._thinking = self._jobs.submit(work, self._decided, Urgency.AWAITED)
        elif self.seconds >= self._acts_at:
            self._acts_at = self.seconds + _PAUSE
            if self.position.is_stuck:
                self._shuffle()
            elif self._chosen:
                self._pick(self._chosen[self.selected == self._chosen[0]], twice=False)

    def _decided(self, move: Move) -> None:
        self._chosen = move

    def _carry_out(self, command: commands.Command) -> None:
        if isinstance(command, commands.Undo) and (index := self._undone_to()) is not None:
            self._go_to(index)
        elif isinstance(command, commands.Restart) or (
            isinstance(command, commands.Pick | commands.Dismiss) and not self.is_waiting
        ):
            super()._carry_out(command)

    def _shuffled(self, dealt: Deal | None) -> None:
        """Applies a shuffle, which here is part of the game and does not count as help."""
        faces = (
            dealt.position.faces if dealt else with_a_pair_open(self.position, self.game.number + self.session.index)
        )
        assert faces
        self.session.shuffle(faces)
        self._changed(events.Shuffled())

    def _changed(self, event: events.PositionChanged) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = self._chosen = None
        self._acts_at = self.seconds + _PAUSE
        scores = self.scores
        has_ended = not (self.position.legal_moves or with_a_pair_open(self.position, 0))
        self.game.ledger.update(mine=scores.pairs[0], theirs=scores.pairs[1], mover=scores.mover, ended=int(has_ended))
        super()._changed(event)
        self._watch_for_loss()
