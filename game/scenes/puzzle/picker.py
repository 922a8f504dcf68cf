"""The boards of one puzzle, ours and the player's."""

import unicodedata
from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.layouts.layout import Layout, LayoutError, plain_text
from game.layouts.library import Entry
from game.layouts.shipped import shipped_layouts
from game.rules.puzzle import Game
from game.scenes import routes
from game.scenes.frames import Page, is_narrow, is_short
from game.scenes.names import GAME_NAMES
from game.scenes.puzzle.new_game import NewGameDialog, board_facts, refusal_text
from game.scenes.puzzle.thumbnails import Thumbnails
from game.scenes.scene import Host
from game.scenes.typing_pad import LETTERS, TypingPad
from game.ui.atlas import icon
from game.ui.boxes import Column, Grid, Row
from game.ui.buttons import Button, LazyCard, choice
from game.ui.desktop import open_folder
from game.ui.gestures import Gesture, Typed
from game.ui.language import _
from game.ui.style import GOLD, Look, Type
from game.ui.widgets import Icon, Label, Picture, Widget, note


class PickerScene(Page):
    outlasts_games = True
    widest = 1240

    def __init__(self, host: Host, game: Game, shelf: str = "all") -> None:
        super().__init__(host)
        self.game, self.showing, self.query = game, shelf, ""
        self._entries: list[Entry] | None = None
        self._thumbnails = Thumbnails()

    def title(self) -> str:
        return _(GAME_NAMES[self.game])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.host.shelf.watch(self.host.time)
        if self._entries is not self.host.shelf.entries:
            self.refresh()

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Typed) and gesture.text.strip():
            self._ask_query(gesture.text)
        else:
            super().handle(gesture)

    def content(self) -> Widget:
        host = self.host
        self._entries = host.shelf.entries
        shelves = {"all": _("All"), "favourites": _("Favourites"), "own": _("Yours")}
        search = (
            Button("search", self.query, "close", partial(self._search, ""), chosen=True)
            if self.query
            else Button("search", _("Search"), "search", partial(self._ask_query, ""))
        )
        actions = Grid([search, Button("folder", _("Layouts folder"), "folder", self._open_folder)], columns=2)
        resume = (
            Button("continue", _("Continue"), "play", self._resume, primary=True)
            if host.profile.has_save(self.game)
            else None
        )
        height = LazyCard.height_of(self._face(shipped_layouts()[0]), host.look)
        boards: list[Layout | Entry] = [*shipped_layouts(), *self._entries]
        cards = [self._card(board, height) for board in boards if self._is_listed(board)]
        if self.showing == "own":
            advice = _("Drop layout files on this window, or put them in the layouts folder.")
        else:
            advice = (
                "" if cards else _("No board here. Open a board and press Favourite, or search for something else.")
            )
        return Column(
            resume,
            Grid([choice("shelf", shelves, self.showing, self._show, 90), actions], 440),
            note(advice, 0.5) if advice else None,
            Grid(cards, 160 if is_narrow(host) else 220, gap=10, even=False),
            None if host.shelf.complete or not self._entries else note(_("Reading your layouts…"), 0.5),
            gap=10,
        )

    def _is_listed(self, board: Layout | Entry) -> bool:
        own, layout = (board, board.content) if isinstance(board, Entry) else (None, board)
        if self.showing == "own" and not own:
            return False
        if isinstance(layout, Layout):
            if layout.game != self.game or (
                self.showing == "favourites" and layout.key not in self.host.profile.records.favourites
            ):
                return False
        elif self.showing == "favourites":
            return False
        if not self.query:
            return True
        words = [_(layout.name), layout.name, layout.author] if isinstance(layout, Layout) else []
        return _folded(self.query) in _folded(" ".join([*words, own.path.name if own else ""]))

    def _card(self, board: Layout | Entry, height: int) -> Widget:
        key = f"{board.path}:{board.index}" if isinstance(board, Entry) else board.name
        return LazyCard(
            key, partial(self._face, board), lambda: self.host.push(NewGameDialog(self.host, board)), height
        )

    def _face(self, board: Layout | Entry) -> Widget:
        """Every face has the same height."""
        layout, height = board.content if isinstance(board, Entry) else board, 70 if is_short(self.host) else 124
        if isinstance(layout, LayoutError):
            assert isinstance(board, Entry)
            image = (
                Picture(partial(self._thumbnails.of, layout.sketch, layout.culprits), height)
                if layout.sketch
                else Picture(_warning, height)
            )
            name = Label(plain_text(board.path.name, 80), Type.STRONG, lines=1)
            return Column(image, Row(Icon("warning", 18, GOLD), name), note(refusal_text(layout), lines=3), gap=2)
        name = Label(_(layout.name), Type.STRONG, lines=1)
        liked = layout.key in self.host.profile.records.favourites
        about = (
            _("by {author}").format(author=layout.author)
            if isinstance(board, Entry) and layout.author
            else _(layout.description)
        )
        return Column(
            Picture(partial(self._thumbnails.of, layout.board(), ()), height),
            Row(Icon("star-filled", 18, GOLD), name) if liked else name,
            Column(note(about, lines=2), Label(board_facts(self.host, layout), Type.SMALL, GOLD, lines=1), gap=0),
            gap=2,
        )

    def _resume(self) -> None:
        routes.resume(self.host, self.game)
        self.refresh()

    def _show(self, shelf: str) -> None:
        self.showing = shelf
        self.refresh()

    def _ask_query(self, text: str) -> None:
        self.host.push(TypingPad(self.host, _("Search"), LETTERS, self._search, text))

    def _search(self, query: str) -> None:
        self.query = query.strip()
        self.form.scroll_to(0)
        self.refresh()

    def _open_folder(self) -> None:
        folder = self.host.shelf.folder
        open_folder(folder)
        self.host.notify(_("Your layouts go in {folder}").format(folder=folder), "folder")


def show_imported(host: Host, entries: Sequence[Entry]) -> None:
    layouts = [entry.content for entry in entries if isinstance(entry.content, Layout)]
    host.return_to(None)
    host.push(PickerScene(host, layouts[0].game if layouts else "solitaire", "own"))
    if len(entries) == 1:
        host.push(NewGameDialog(host, entries[0]))
    else:
        summary = _("Layouts added: {added}. Refused: {refused}.")
        host.notify(summary.format(added=len(layouts), refused=len(entries) - len(layouts)), "folder")


def _warning(look: Look, _width: int, height: int) -> Surface:
    return icon("warning", height // 2, look.theme.muted)


def _folded(text: str) -> str:
    """Without case or accents, so that the drawn keyboard's A to Z find more."""
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(letter)
    )
