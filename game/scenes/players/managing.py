"""Adding, renaming and removing players."""

from collections.abc import Callable
from functools import partial

from game.layouts.layout import plain_text
from game.scenes import places
from game.scenes.parts.avatars import avatar, name_of_player, player_card
from game.scenes.parts.frames import Dialog, heading, tell
from game.scenes.parts.typing_pad import NamePad
from game.scenes.scene import Stage
from game.storage.household import MOST_PLAYERS, Household, Player
from game.storage.settings import LONGEST_NAME
from game.ui.language import _, labelled
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid
from game.ui.widgets.buttons import Button, Card


def players_section(host: Stage, household: Household) -> list[Widget]:
    players = household.players() if household.is_shared else []
    cards = [player_card(host, it, partial(host.push, PlayerDialog(host, household, it.id))) for it in players]
    about = note(_("Each player has their own games, records and settings."))
    add = Button(
        "add-player", _("Add a player"), "people", partial(_add, host, household), enabled=not household.is_full
    )
    if household.is_shared:
        return [about, Grid(cards, 140, even=False), add]
    name = host.settings.name
    text = labelled(_("Your name"), name) if name else _("Your name")
    own = Button("own-name", text, "pencil", partial(_ask_own_name, host, household))
    return [about, Grid([own, add], 240)]


def _ask_own_name(host: Stage, household: Household) -> None:
    """Asks for the name of someone who plays alone, who may also leave it empty."""

    def rename(typed: str) -> None:
        household.rename(household.playing, plain_text(typed, LONGEST_NAME))

    host.push(NamePad(host, _("Your name"), rename, host.settings.name, LONGEST_NAME))


def _add(host: Stage, household: Household) -> None:
    """Whoever has played alone so far is asked for a name first."""

    def add(name: str) -> None:
        household.add(name)
        if household.store.flush():
            host.notify(_("{name} is added. Change player at the top of Home.").format(name=name), "people")
        else:
            text = _("{name} can play now, but nothing of theirs is saved until the game can write its files again.")
            tell(host, _("Add a player"), text.format(name=name))

    def name_the_first(name: str) -> None:
        household.rename(household.playing, name)
        _add(host, household)

    if household.profile.settings.name:
        _ask_name(host, household, _("The new player's name"), add)
    else:
        _ask_name(host, household, _("First, your own name"), name_the_first)


def _ask_name(host: Stage, household: Household, title: str, use: Callable[[str], None], own: str = "") -> None:
    def check(typed: str) -> None:
        name = plain_text(typed, LONGEST_NAME)
        if household.named(name) and name.casefold() != own.casefold():
            tell(host, title, _("There is a player called {name} already.").format(name=name))
        elif name:
            use(name)

    host.push(NamePad(host, title, check, own, LONGEST_NAME))


class PlayerDialog(Dialog):
    name = "player"

    def __init__(self, host: Stage, household: Household, player: str) -> None:
        super().__init__(host)
        self._household = household
        self._id = player

    def content(self) -> Widget:
        host = self.host
        player = self._household.player(self._id)

        def sparrow_card(number: int) -> Card:
            change = partial(self._choose_sparrow, number)
            card = Card(f"sparrow-{number}", avatar(number, 64), change, 6, chosen=number == player.sparrow)
            card.spoken = f"{_('Sparrow')} {number + 1}"
            return card

        rename = partial(_ask_name, host, self._household, _("Rename"), self._rename, player.name)
        remove = partial(host.push, RemovePlayerDialog(host, self._household, player))
        buttons = [Button("rename", _("Rename"), "pencil", rename), Button("remove", _("Remove"), "trash", remove)]
        return Column(
            heading(name_of_player(player)), Grid(map(sparrow_card, range(MOST_PLAYERS)), columns=4), Grid(buttons)
        )

    def footer(self) -> Widget:
        return self.close_button()

    def _rename(self, name: str) -> None:
        self._household.rename(self._id, name)

    def _choose_sparrow(self, number: int) -> None:
        self._household.profile_of(self._id).change_settings(sparrow=number)
        self.refresh()


class RemovePlayerDialog(Dialog):
    name = "remove-player"
    is_risky = True

    def __init__(self, host: Stage, household: Household, player: Player) -> None:
        super().__init__(host)
        self._household = household
        self._player = player

    def content(self) -> Widget:
        title = _("Remove {name}?").format(name=name_of_player(self._player))
        about = _("Their games, records and stars are deleted from this device. A backup can bring them back.")
        return Column(heading(title), Label(about, key="question"))

    def footer(self) -> Widget:
        return Grid(
            [
                Button("cancel", _("Cancel"), "close", self.back),
                Button("confirm-removal", _("Remove"), "trash", self._remove),
                Button(
                    "back-up", _("Back up"), "download", partial(self.host.go, places.Menu.BACKING_UP), primary=True
                ),
            ]
        )

    def _remove(self) -> None:
        host = self.host
        household = self._household
        if self._player.id == household.playing:
            host.go(places.AsPlayer(household.others()[0].id))
        else:
            host.return_to(host.beneath(host.beneath(self)))
        try:
            household.remove(self._player.id)
        except OSError as error:
            tell(host, _("Remove"), _("The player's files cannot be deleted ({detail}).").format(detail=error.strerror))
