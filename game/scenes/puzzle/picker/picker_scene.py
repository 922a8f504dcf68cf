"""The boards of one puzzle, ours and the player's."""

from collections.abc import Sequence
from functools import partial
from math import inf
from random import SystemRandom

from game.common.phrases import N_
from game.layouts.catalogue import SUPERSEDED, Listing
from game.layouts.layout import Draft, Layout
from game.layouts.library import Entry
from game.layouts.patterns import TILES, Pattern, Size, pattern_layout
from game.layouts.shipped import listings_of, shipped
from game.play.purposes.table import purpose_in
from game.puzzles.table import PUZZLES
from game.rules.puzzle import Game
from game.scenes import places
from game.scenes.names import game_name
from game.scenes.parts.frames import Page, heading, is_narrow, is_short
from game.scenes.parts.typing_pad import LETTERS, TypingPad, plain_letters
from game.scenes.presentations.table import PRESENTATIONS
from game.scenes.presentations.tile_sizes import has_big_tiles, is_comfortable
from game.scenes.puzzle.picker.board_cards import BoardCards
from game.scenes.scene import COUNTING_STEPS, Stage
from game.scenes.shelf import Shelf
from game.storage.profile import Profile
from game.storage.slot import Slot
from game.system.devices import devices
from game.ui.input.dispatch import Typing
from game.ui.input.gestures import Gesture, Typed
from game.ui.language import _, number_text, say_all
from game.ui.style import Type
from game.ui.widgets.basic import Label, Progress, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import Button, choice

_GROUPS = {
    "quick": N_("Quick games"),
    "classics": N_("Classics"),
    "rectangles": N_("Rectangles"),
    "animals": N_("Animals"),
    "nature": N_("Nature"),
    "buildings": N_("Buildings"),
    "things": N_("Things"),
    "challenges": N_("Challenges"),
    "shaped": N_("Shaped boards"),
    "stacked": N_("Stacked boards"),
}
_MOST_REFUSED = 200  # that are listed
_MOST_QUICK = 80  # tiles
_MOST_PATTERN = 99_999
_RELISTING = 1.5  # seconds, while a large folder is being read: each new list costs a few frames


class PickerScene(Page):
    name = "picker"
    outlasts_games = True
    typing = Typing.FIRST_LETTER
    widest = 1240

    def __init__(self, host: Stage, profile: Profile, shelf: Shelf, game: Game, showing: str = "all") -> None:
        super().__init__(host)
        self.game = game
        self.showing = showing
        self.query = ""
        self._shows_more = False
        self._profile = profile
        self._shelf = shelf
        self._entries = shelf.entries
        self._listed_at = host.time

    def title(self) -> str:
        return game_name(self.game)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shelf.watch(self.host.time)

    @property
    def still_for(self) -> float:
        return inf if self._shelf.is_settled else COUNTING_STEPS

    def prepare(self) -> None:
        is_due = self._shelf.complete or not self._entries or self.host.time >= self._listed_at + _RELISTING
        if is_due and self._entries is not self._shelf.entries:
            self._entries = self._shelf.entries
            self._listed_at = self.host.time
            self.refresh()
        super().prepare()

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Typed) and gesture.is_final and gesture.text.strip():
            self._ask_query(gesture.text)
        else:
            super().handle(gesture)

    def content(self) -> Widget:
        host = self.host
        cards = BoardCards(host, self._profile.records, self.game)
        sections = {title: section for title, section in self._sections(cards).items() if section}
        if self.showing == "own" and devices().has_folders:
            advice = _("Drop layout files on this window, or put them in the layouts folder.")
        elif self.showing == "own":
            advice = _(
                "Add layouts from Tiled, KMahjongg, Kyodai, mah, GNOME Mahjongg or xmahjongg, or a .zip of them."
            )
        else:
            advice = (
                "" if sections else _("No board here. Open a board and press Favourite, or search for something else.")
            )
        cell = 160 if is_narrow(host) else 240
        return Column(
            self._unfinished(),
            self._actions(),
            self._tally(cards.cleared) if self.showing != "own" else self._making(),
            note(advice, 0.5) if advice else None,
            *(
                Column(heading(title), Grid(section, cell, gap=10, even=False), gap=4)
                for title, section in sections.items()
            ),
            None if self._shelf.complete or not self._entries else note(_("Reading your layouts…"), 0.5),
            gap=10,
        )

    def _unfinished(self) -> Widget | None:
        """Returns a button for each unfinished race or game of turns. New game offers the ordinary one."""

        def button(slot: Slot) -> Button:
            text = say_all((_("Continue"), *purpose_in(slot).name("")))
            return Button(f"continue-{slot.name}", text, "play", partial(self.host.go, places.Saved(slot.name)))

        slots = [it for it in self._profile.slots() if it.game == self.game and it.purpose in ("race", "turns")]
        buttons = [button(slot) for slot in slots if not (slot.day or slot.stop)]
        return Grid(buttons, 240) if buttons else None

    def tool(self) -> Button:
        def toggle() -> None:
            self._shows_more = not self._shows_more
            self.form.scroll_to(0)
            self.refresh()

        return Button("more", _("More"), "up" if self._shows_more else "more", toggle, chosen=self._shows_more)

    def _actions(self) -> Widget | None:
        """Returns the filters, and what else is under More. A window with little room has the filters there too."""
        host = self.host
        shelves = {"all": _("All"), "uncleared": _("Not yet cleared"), "big": _("Big tiles")}
        if self._shows_more or self.showing not in shelves or not is_narrow(host):
            shelves |= {"favourites": _("Favourites"), "own": _("Yours")}
        filters = choice("shelf", shelves, self.showing, self._show, 90)
        end_search = (
            Button("search", self.query, "close", partial(self._search, ""), chosen=True) if self.query else None
        )
        if not self._shows_more:
            return Column(None if is_short(host) and self.showing == "all" else filters, end_search, gap=4)
        tool = partial(Button, stacked=is_narrow(host))
        actions = [
            end_search or tool("search", _("Search"), "search", partial(self._ask_query, "")),
            tool("surprise", _("Surprise me"), "dice", self._surprise),
            tool("patterns", _("Endless patterns"), "infinity", self._pattern)
            if PRESENTATIONS[self.game].has_patterns
            else None,
            tool("add", _("Add layouts"), "upload", partial(devices().choose_files, _("Add layouts")))
            if devices().has_file_dialog
            else None,
            tool("folder", _("Layouts folder"), "folder", self._open_folder) if devices().has_folders else None,
        ]
        return Column(filters, Grid(actions, 100 if is_narrow(host) else 180, gap=4), gap=4)

    def _making(self) -> Widget:
        draw = Button(
            "draw", _("Draw a board"), "pencil", partial(self.host.go, places.Editor(self.game)), primary=True
        )
        return Grid([draw, Button("paste", _("Paste a code"), "paste", self.host.paste)], 200)

    def _tally(self, cleared: set[str]) -> Widget:
        listings = listings_of(self.game)
        count = sum(listing.key in cleared for listing in listings)
        words = Label(
            _("Cleared: {count} of {total}").format(count=count, total=len(listings)), Type.STRONG, key="tally"
        )
        return Row(words, Progress(count / max(1, len(listings))), gap=12)

    def _passes_filter(self, board: Listing | Layout, cleared: set[str]) -> bool:
        if self.showing == "big":
            return has_big_tiles(self.host, self.game, board.outline if isinstance(board, Listing) else board.slots)
        return self.showing != "uncleared" or board.key not in cleared

    def _sections(self, cards: BoardCards) -> dict[str, list[Widget]]:
        """Returns the cards under each heading. The boards that suit the window come first, by group."""
        liked = self._profile.records.favourites
        sections: dict[str, list[Widget]] = {_(title): [] for title in _GROUPS.values()}
        unsuited = _("Small tiles in this window")
        sections |= {unsuited: [], _("Patterns"): [], _("Yours"): [], _("Older drawings"): []}
        for listing in listings_of(self.game) if self.showing != "own" else ():
            english = (listing.name, listing.description)
            is_let_through = self._passes_filter(listing, cards.cleared)
            if is_let_through and self._is_wanted(listing.key in liked, *english, *map(_, english)):
                title = (
                    _(_GROUPS.get(self._group_of(listing), _GROUPS["things"]))
                    if is_comfortable(self.host, self.game, listing.outline)
                    else unsuited
                )
                sections[_("Older drawings") if listing.group == SUPERSEDED else title].append(cards.shipped(listing))
        if self.showing != "own" and PRESENTATIONS[self.game].has_patterns:
            patterns = sorted(it for it in map(Pattern.named, liked) if it and self._takes(it.size))
            sections[_("Patterns")] = [cards.pattern(it) for it in patterns if self._is_wanted(True, str(it.number))]
        refused = []
        for entry in self._entries:
            if not isinstance(layout := entry.content, Layout):
                game, name = (it.game, it.name) if (it := entry.unfinished) else (self.game, entry.path.name)
                refused += [entry] if game == PUZZLES[self.game].layout_game and self._is_wanted(False, name) else []
            elif layout.can_be_played_as(self.game) and self._is_wanted(
                bool(liked) and layout.played_as(self.game).key in liked,
                layout.name,
                layout.author,
                layout.description,
                entry.path.name,
            ):
                sections[_("Yours")] += (
                    [cards.own(entry)] if self._passes_filter(layout.played_as(self.game), cards.cleared) else []
                )
        sections[_("Yours")] += map(cards.own, refused[:_MOST_REFUSED])
        return sections

    def _takes(self, size: Size) -> bool:
        return TILES[size] % PUZZLES[self.game].tile_multiple == 0

    def _group_of(self, listing: Listing) -> str:
        """Returns a board's group. In an upright window the small boards are listed together."""
        is_quick = self._is_portrait and PRESENTATIONS[self.game].has_patterns and listing.tiles <= _MOST_QUICK
        return "quick" if is_quick else listing.group

    @property
    def _is_portrait(self) -> bool:
        return self.host.area.height > self.host.area.width

    def _is_wanted(self, is_liked: bool, *words: str) -> bool:
        if self.showing == "favourites" and not is_liked:
            return False
        return not self.query or any(plain_letters(self.query) in plain_letters(text) for text in words)

    def _show(self, shelf: str) -> None:
        self.showing = shelf
        self.refresh()

    def _surprise(self) -> None:
        listings = [listing for listing in listings_of(self.game) if listing.group != SUPERSEDED]
        suited = [listing for listing in listings if is_comfortable(self.host, self.game, listing.outline)]
        self.host.go(places.Deal(shipped(SystemRandom().choice(suited or listings).id).played_as(self.game)))

    def _pattern(self) -> None:
        pattern = Pattern(
            self._is_portrait,
            "mini" if self.host.settings.big_and_simple else "large",
            SystemRandom().randint(1, _MOST_PATTERN),
        )
        self.host.go(places.Board(pattern_layout(pattern), game=self.game))

    def _ask_query(self, text: str) -> None:
        self.host.push(TypingPad(self.host, _("Search"), LETTERS, self._search, text))

    def _search(self, query: str) -> None:
        self.query = query.strip()
        self._shows_more = False
        self.form.scroll_to(0)
        self.refresh()

    def _open_folder(self) -> None:
        devices().open_folder(self._shelf.folder)
        self.host.notify(_("Your layouts go in {folder}").format(folder=self._shelf.folder), "folder")


def game_of(entries: Sequence[Entry]) -> Game:
    return next((entry.content.game for entry in entries if isinstance(entry.content, Layout)), Draft.game)


def import_summary(entries: Sequence[Entry]) -> str:
    added = sum(isinstance(entry.content, Layout) for entry in entries)
    summary = _("Layouts added: {added}. Refused: {refused}.")
    return summary.format(added=number_text(added), refused=number_text(len(entries) - added))
