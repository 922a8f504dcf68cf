"""The two frames that most screens sit in: a page that fills the window, and a dialog over another screen."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.scenes.scene import Scene, Stage
from game.system.devices import devices
from game.system.jobs import Jobs
from game.ui.images.shapes import darken
from game.ui.input.gestures import Gesture, Tap
from game.ui.language import _
from game.ui.style import UNIT, Type, Viewport
from game.ui.widgets.basic import Label, Widget
from game.ui.widgets.boxes import Column, Grid, Placed, Row, Scroll, Sheet
from game.ui.widgets.buttons import Action, Button

_SHADE = (120, 120, 120)


def is_short(host: Viewport) -> bool:
    return host.area.height < host.look.px(520)


def is_narrow(host: Viewport) -> bool:
    return host.area.width < host.look.px(640)


def centred_area(host: Stage, widest: int) -> Rect:
    margin = host.look.px(1.25 * UNIT if is_short(host) or is_narrow(host) else 2.5 * UNIT)
    area = host.area.inflate(-2 * margin, -2 * margin)
    area.height -= host.notice_room
    return area.inflate(min(0, host.look.px(widest) - area.width), 0)


def page_header(page: Scene, title: str, tool: Button | None = None) -> Widget:
    words = Label(title, Type.HEADING if is_narrow(page.host) else Type.TITLE, key="title")
    if tool:
        tool.stacked = is_narrow(page.host)
    return Row(
        Button("back", _("Back"), "back", page.back, stacked=is_narrow(page.host)), words, tool, grow=1, gap=1.5 * UNIT
    )


class Page(Scene):
    widest = 900
    makes_room = True

    def title(self) -> str:
        raise NotImplementedError

    def content(self) -> Widget:
        raise NotImplementedError

    def tool(self) -> Button | None:
        """Returns a button for the end of the heading."""
        return None

    def pictures(self) -> list[Rect]:
        """Anything may scroll into any part of the list."""
        return [self.form.scroll.rect] if self.form.scroll else []

    def build(self) -> Widget:
        look = self.host.look
        area = centred_area(self.host, self.widest)
        header = page_header(self, self.title(), self.tool())
        top = Rect(area.topleft, (area.width, header.measure(look, area.width)))
        below = top.bottom + look.px(1.5 * UNIT)
        return Placed((header, top), (Scroll(self.content()), Rect(area.x, below, area.width, area.bottom - below)))


class Dialog(Scene):
    widest = 560
    makes_room = True
    closes_by_a_tap_outside = False

    def __init__(self, host: Stage, *jobs: Jobs) -> None:
        super().__init__(host, *jobs)
        self._backdrop: Surface | None = None
        self._backdrop_for: object = None

    def content(self) -> Widget:
        raise NotImplementedError

    def header(self) -> Widget | None:
        """Returns a widget that stays in sight above the content."""
        return None

    def footer(self) -> Widget:
        """Returns a widget that stays in sight below the content, however long that is."""
        raise NotImplementedError

    def close_button(self) -> Button:
        return Button("close", _("Close"), "close", self.back, primary=True)

    @property
    def _padding(self) -> int:
        look = self.host.look
        return look.px(UNIT * (1.5 if min(self.host.area.size) < look.px(520) else 3))

    @property
    def inner_width(self) -> int:
        return centred_area(self.host, self.widest).width - 2 * self._padding

    def build(self) -> Widget:
        look = self.host.look
        room = centred_area(self.host, self.widest)
        padding = self._padding
        content = self.content()
        footer = self.footer()
        width = self.inner_width
        foot = footer.measure(look, width)
        between = padding * 2 // 3
        header = self.header()
        head = header.measure(look, width) + between if header else 0
        body = min(content.measure(look, width), room.height - 2 * padding - foot - between - head)
        inner = Rect(0, 0, width, head + body + between + foot)
        inner.center = room.center
        return Placed(
            (Sheet(), inner.inflate(2 * padding, 2 * padding)),
            *([(header, Rect(inner.topleft, (width, head - between)))] if header else []),
            (Scroll(content), Rect(inner.x, inner.y + head, width, body)),
            (footer, Rect(inner.x, inner.bottom - foot, width, foot)),
        )

    def handle(self, gesture: Gesture) -> None:
        outside = isinstance(gesture, Tap) and not self.form.root.children[0].rect.collidepoint(gesture.at)
        if outside and self.closes_by_a_tap_outside:
            self.back()
        else:
            super().handle(gesture)

    def pictures(self) -> list[Rect]:
        return [self.form.root.children[0].rect]

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self._backdrop = None

    def prepare(self) -> None:
        if self._stale:
            self._beneath().prepare()
        super().prepare()

    def _beneath(self) -> Scene:
        beneath = self.host.beneath(self)
        return beneath._beneath() if isinstance(beneath, Dialog) else beneath

    def draw(self, surface: Surface, time: float) -> None:
        self.draw_backdrop(surface, time)
        self.form.draw(surface, self.host.look)

    def draw_backdrop(self, surface: Surface, time: float) -> None:
        """Draws the screen beneath, shaded. It does not change meanwhile, so its picture is cached."""
        if self._backdrop and self._backdrop_for == (self.host.look, surface.get_size()):
            surface.blit(self._backdrop, (0, 0))
            return
        beneath = self._beneath()
        beneath.draw(surface, time + 10)  # with its motions at their end
        while beneath.form.owes_pictures:
            beneath.draw(surface, time + 10)
        darken(surface, _SHADE)
        self._backdrop = surface.copy()
        self._backdrop_for = (self.host.look, surface.get_size())


def heading(text: str) -> Label:
    return Label(text, Type.HEADING)


def tools_above(tools: Sequence[Button], onward: Widget) -> Widget:
    """Returns a dialog's footer: the lesser buttons in one row, over the main one."""
    return Column(Grid(tools, columns=len(tools), gap=4), onward, gap=6)


TextIconAndAction = tuple[str, str, Action | None]


class Question(Dialog):
    """Asks a question, with a button for each answer. An answer's action runs once the dialog has closed.

    Enter gives the last answer.
    """

    name = "question"

    def __init__(self, host: Stage, title: str, text: str, *answers: TextIconAndAction) -> None:
        super().__init__(host)
        self._title = title
        self._text = text
        self._answers = answers

    def content(self) -> Widget:
        return Column(heading(self._title), Label(self._text, key="question"))

    def footer(self) -> Widget:
        def button(index: int, text: str, icon_name: str, action: Action | None) -> Button:
            def answer() -> None:
                self.host.pop()
                if action:
                    action()

            return Button(f"answer-{index}", text, icon_name, answer, primary=index == len(self._answers) - 1)

        return Grid(button(index, *answer) for index, answer in enumerate(self._answers))


def tell(host: Stage, title: str, text: str) -> None:
    host.push(Question(host, title, text, (_("OK"), "check", None)))


def confirm(host: Stage, title: str, text: str, answer: TextIconAndAction) -> None:
    """Asks before something that cannot be undone."""
    question = Question(host, title, text, (_("Cancel"), "close", None), answer)
    question.is_risky = True
    host.push(question)


def confirm_replacing(host: Stage, is_unfinished: bool, start: Action) -> None:
    """Starts a new game, asking first if that would end an unfinished one."""
    if is_unfinished:
        text = _("You have an unfinished game. A new one takes its place.")
        confirm(host, _("Start a new game?"), text, (_("New game"), "plus", start))
    else:
        start()


def fullscreen_button(host: Stage, stacked: bool = False, quiet: bool = False) -> Button | None:
    if not devices().can_fill_screen:
        return None
    text, icon_name = (_("Window"), "windowed") if host.fullscreen else (_("Fullscreen"), "fullscreen")
    return Button("fullscreen", text, icon_name, host.toggle_fullscreen, stacked=stacked, quiet=quiet)


def uses_file_dialog(host: Stage) -> bool:
    """Returns whether files are chosen in the system's dialog. A gamepad cannot work that, so it gets a list."""
    return devices().has_file_dialog and not (host.is_by_gamepad and devices().has_folders)
