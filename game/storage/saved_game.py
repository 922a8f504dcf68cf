"""What every game in progress has, whichever game it is, and how a save holds its purpose."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from datetime import date
from typing import Annotated, Any, NamedTuple, Protocol

import msgspec

from game.storage.slot import STOP_COUNT, Slot, Terms, new_game_id
from game.storage.standing import tenths_in, tenths_text


class StorablePurpose(Protocol):
    """This is all that storage needs to know of why a game is played. `game.play.purpose` has the rest."""

    def slot(self, game: str) -> Slot: ...

    def terms(self) -> Terms: ...


class UnreadPurpose(NamedTuple):
    """Holds a purpose as a save gave it, until the game is resumed. By default it is free play."""

    in_slot: Slot = Slot("")
    on_terms: Terms = {}  # noqa: RUF012

    def slot(self, game: str) -> Slot:
        return self.in_slot._replace(game=game)

    def terms(self) -> Terms:
        return dict(self.on_terms)


@dataclass(kw_only=True)
class GameNotes:
    """Holds the fields that a game and its save have in common. Each kind of game adds its own."""

    id: str = field(default_factory=new_game_id)
    assisted: bool = False  # the player has had help on this deal, so it can never set a best
    was_played_before: bool = False

    def notes(self, kind: "type[GameNotes]") -> dict[str, Any]:
        """Returns a copy of each field that `kind` declares."""
        return {it.name: copy(getattr(self, it.name)) for it in fields(kind)}


@dataclass(kw_only=True)
class GameSave:
    """Holds the fields that every save writes in a form of its own."""

    times: str = ""
    daily: date | None = None
    stop: Annotated[int, msgspec.Meta(ge=0, le=STOP_COUNT)] = 0
    purpose: Annotated[str, msgspec.Meta(pattern="^[a-z]{0,20}$")] = ""
    terms: Terms = field(default_factory=dict)

    def revived(self) -> dict[str, Any]:
        """Returns these fields as a `GameInProgress` takes them."""
        purpose = UnreadPurpose(Slot("", self.daily, self.stop, self.purpose), self.terms)
        return {"purpose": purpose, "times": tenths_in(self.times)}


@dataclass(kw_only=True)
class GameInProgress(ABC):
    purpose: StorablePurpose = field(default_factory=UnreadPurpose)
    times: list[int] = field(default_factory=list)  # of each step of the history, in tenths of a second

    @property
    @abstractmethod
    def name(self) -> str:
        """Returns the id of the game, such as "solitaire"."""

    @property
    def slot(self) -> str:
        return self.purpose.slot(self.name).name

    def rename(self, names: Mapping[str, str]) -> None:  # noqa: B027
        """Takes the present name of the player's own board, if it is on one. `names` go by the boards' shapes."""

    def set_terms(self, terms: Terms) -> None:
        self.purpose = UnreadPurpose(self.purpose.slot(self.name), terms)

    def written(self) -> dict[str, Any]:
        """Returns these fields as a `GameSave` takes them."""
        _name, daily, stop, purpose = self.purpose.slot(self.name)
        times = tenths_text(self.times)
        return {"daily": daily, "stop": stop, "purpose": purpose, "terms": self.purpose.terms(), "times": times}
