"""The boards of one puzzle, ours and the player's."""

from collections.abc import Sequence
from functools import partial
from math import inf
from random import SystemRandom

from game.common.phrases import N_
from game.layouts.catalogue import Listing, catalogue
from game.layouts.layout import Draft, Layout
from game.layouts.library import Entry
from game.layouts.patterns import Pattern, pattern_layout
from game.layouts.shipped import shipped
from game.play.purposes.table import purpose_in
from game.puzzles.table import PUZZLES
from game.rules.puzzle import Game
from game.scenes import places
from game.scenes.names import game_name
from game.scenes.parts.frames import Page, heading, is_narrow
from game.scenes.parts.typing_pad import LETTERS, TypingPad, plain_letters
from game.scenes.presentations.arrangement import best_arrangement, usual_room
from game.scenes.presentations.table import PRESENTATIONS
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
_SUPERSEDED = "older"  # the group of shapes that have been drawn better since
_MOST_REFUSED = 200  # that are listed
_MOST_QUICK = 80  # tiles
_BIG_TILE = (48, 72)  # logical pixels across, on a phone and on a tablet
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
        cards = BoardCards(host, self._profile.records)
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
        def button(slot: Slot) -> Button:
            key = f"continue-{slot.name}" if slot.purpose else "continue"
            text = say_all((_("Continue"), *purpose_in(slot).name("")))
            return Button(key, text, "play", partial(self.host.go, places.Saved(slot.name)), primary=not slot.purpose)

        slots = [it for it in self._profile.slots() if it.game == self.game and it.purpose in ("", "race", "turns")]
        buttons = [button(slot) for slot in slots if not (slot.day or slot.stop)]
        return Grid(buttons, 240) if buttons else None

    def _actions(self) -> Widget:
        shelves = {
            "all": _("All"),
            "uncleared": _("Not yet cleared"),
            "big": _("Big tiles"),
            "favourites": _("Favourites"),
            "own": _("Yours"),
        }
        tool = partial(Button, stacked=is_narrow(self.host), quiet=True)
        actions = [
            tool("search", self.query, "close", partial(self._search, ""), chosen=True)
            if self.query
            else tool("search", _("Search"), "search", partial(self._ask_query, "")),
            tool("surprise", _("Surprise me"), "dice", self._surprise),
            *(
                [tool("patterns", _("Patterns"), "infinity", self._pattern)]
                if PRESENTATIONS[self.game].has_patterns
                else []
            ),
            tool("folder", _("Layouts folder"), "folder", self._open_folder)
            if devices().has_folders
            else tool("folder", _("Add layouts"), "folder", devices().choose_files),
        ]
        return Column(
            choice("shelf", shelves, self.showing, self._show, 90), Grid(actions, columns=len(actions), gap=4), gap=4
        )

    def _making(self) -> Widget:
        draw = Button(
            "draw", _("Draw a board"), "pencil", partial(self.host.go, places.Editor(self.game)), primary=True
        )
        return Grid([draw, Button("paste", _("Paste a code"), "paste", self.host.paste)], 200)

    def _tally(self, cleared: set[str]) -> Widget:
        listings = self._listings()
        count = sum(listing.key in cleared for listing in listings)
        words = Label(
            _("Cleared: {count} of {total}").format(count=count, total=len(listings)), Type.STRONG, key="tally"
        )
        return Row(words, Progress(count / max(1, len(listings))), gap=12)

    def _passes_filter(self, board: Listing | Layout, cleared: set[str]) -> bool:
        if self.showing == "big":
            return self._has_big_tiles(shipped(board.id) if isinstance(board, Listing) else board)
        return self.showing != "uncleared" or board.key not in cleared

    def _has_big_tiles(self, layout: Layout) -> bool:
        host = self.host
        room = usual_room(host.area, host.look)
        arrangements = PRESENTATIONS[layout.game].arrangements(layout.board())
        width = best_arrangement(arrangements, room, host.look.scale, self._is_portrait).tile_width(room)
        return width >= host.look.px(_BIG_TILE[host.look.is_tablet])

    def _sections(self, cards: BoardCards) -> dict[str, list[Widget]]:
        """Returns the cards under each heading. The boards that suit the window come first, by group."""
        liked = self._profile.records.favourites
        sections: dict[str, list[Widget]] = {_(title): [] for title in _GROUPS.values()}
        unsuited = _("For a wide screen") if self._is_portrait else _("For an upright screen")
        sections |= {unsuited: [], _("Patterns"): [], _("Yours"): [], _("Older drawings"): []}
        for listing in self._listings() if self.showing != "own" else ():
            english = (listing.name, listing.description)
            is_let_through = self._passes_filter(listing, cards.cleared)
            if is_let_through and self._is_wanted(listing.key in liked, *english, *map(_, english)):
                title = _(_GROUPS.get(self._group_of(listing), _GROUPS["things"])) if self._suits(listing) else unsuited
                sections[_("Older drawings") if listing.group == _SUPERSEDED else title].append(cards.shipped(listing))
        if self.showing != "own" and PRESENTATIONS[self.game].has_patterns:
            patterns = sorted(filter(None, map(Pattern.named, liked)))
            sections[_("Patterns")] = [cards.pattern(it) for it in patterns if self._is_wanted(True, str(it.number))]
        refused = []
        for entry in self._entries:
            if not isinstance(layout := entry.content, Layout):
                game, name = (it.game, it.name) if (it := entry.unfinished) else (self.game, entry.path.name)
                refused += [entry] if game == self.game and self._is_wanted(False, name) else []
            elif layout.game == self.game and self._is_wanted(
                bool(liked) and layout.key in liked, layout.name, layout.author, layout.description, entry.path.name
            ):
                sections[_("Yours")] += [cards.own(entry)] if self._passes_filter(layout, cards.cleared) else []
        sections[_("Yours")] += map(cards.own, refused[:_MOST_REFUSED])
        return sections

    def _group_of(self, listing: Listing) -> str:
        """Returns a board's group. In an upright window the small boards are listed together."""
        is_quick = self._is_portrait and PRESENTATIONS[self.game].has_patterns and listing.tiles <= _MOST_QUICK
        return "quick" if is_quick else listing.group

    def _listings(self) -> list[Listing]:
        return [listing for listing in catalogue().values() if listing.game == self.game]

    @property
    def _is_portrait(self) -> bool:
        return self.host.area.height > self.host.area.width

    def _suits(self, listing: Listing) -> bool:
        """Returns whether a board suits the window. Any does, in a puzzle whose boards turn with the window."""
        is_first = listing.id == PUZZLES[self.game].first_board
        return is_first or not PRESENTATIONS[self.game].has_patterns or listing.upright == self._is_portrait

    def _is_wanted(self, is_liked: bool, *words: str) -> bool:
        if self.showing == "favourites" and not is_liked:
            return False
        return not self.query or any(plain_letters(self.query) in plain_letters(text) for text in words)

    def _show(self, shelf: str) -> None:
        self.showing = shelf
        self.refresh()

    def _surprise(self) -> None:
        suited = [listing for listing in self._listings() if self._suits(listing) and listing.group != _SUPERSEDED]
        self.host.go(places.Deal(shipped(SystemRandom().choice(suited).id)))

    def _pattern(self) -> None:
        pattern = Pattern(self._is_portrait, "large", SystemRandom().randint(1, _MOST_PATTERN))
        self.host.go(places.Board(pattern_layout(pattern)))

    def _ask_query(self, text: str) -> None:
        self.host.push(TypingPad(self.host, _("Search"), LETTERS, self._search, text))

    def _search(self, query: str) -> None:
        self.query = query.strip()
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
