"""The parts of the World Mahjong table that are written rather than laid: the scores and the wall."""

from pygame import Rect

from game.rules.world.match import Match
from game.scenes.parts.sparrows import OPPONENTS, Mood, sparrow
from game.scenes.world.table.areas import TableAreas
from game.scenes.world.words import round_name, seat_names
from game.storage.world_save import WorldGame
from game.ui.images.shapes import dot, rounded
from game.ui.language import _, number_text
from game.ui.style import GOLD, INK, IVORY, RED, Colour, Look, Type
from game.ui.text import Block, Face, fitted, width_of
from game.ui.widgets.basic import Canvas, Icon, Label, Widget
from game.ui.widgets.boxes import Panel, Placed

Placing = tuple[Widget, Rect]


class Tag(Widget):
    """Draws a word on a small coloured plate."""

    def __init__(self, text: str, colour: Colour, ink: Colour) -> None:
        self.text = text
        self.colour = colour
        self.ink = ink

    def words(self) -> str:
        return self.text

    def blocks(self, look: Look) -> list[Block]:
        return [
            fitted(self.text, Face.of(look, Type.LABEL), self.rect.width - look.px(2), self.rect.height, look.scale)
        ]

    def draw(self, canvas: Canvas) -> None:
        rounded(canvas.surface, self.rect, self.colour, canvas.look.px(6))
        self.blocks(canvas.look)[0].draw(canvas.surface, self.rect, self.ink, 0.5)


class _Stick(Widget):
    """Draws the stick that is laid down with a Riichi."""

    def words(self) -> str:
        return _("Riichi")

    def measure(self, look: Look, width: int) -> int:
        return look.px(10)

    def natural_width(self, look: Look) -> int:
        return look.px(44)

    def draw(self, canvas: Canvas) -> None:
        stick = Rect(0, 0, min(self.rect.width, canvas.look.px(84)), canvas.look.px(10)).move_to(
            center=self.rect.center
        )
        rounded(canvas.surface, stick, IVORY, stick.height // 2)
        dot(canvas.surface, stick.center, canvas.look.px(3), RED)


def plates(game: WorldGame, match: Match, table: TableAreas, look: Look, is_paid: bool = True) -> list[Placing]:
    """Places each seat's name and score. Until a hand `is_paid`, its winning call is still being announced."""
    unpaid = 0 if is_paid else match.payment
    scores = (match.scores[0] - unpaid, match.scores[1] + unpaid)
    names = seat_names(game)
    placings = [
        (_seat_plate(game, match, seat, names[seat], scores[seat], table.plates[seat], look), table.plates[seat])
        for seat in (1, 0)
    ]
    wall = _("Left to draw: {count}").format(count=len(match.hand.wall))
    inner = table.centre.inflate(-2 * look.gap, -2)
    words = Label(f"{round_name(match)} · {wall}", Type.STRONG, GOLD, 0.5, key="round")
    words.style = Type.STRONG if words.natural_width(look) <= inner.width else Type.LABEL
    words.text = words.text if words.measure(look, inner.width) <= 1.5 * inner.height else wall
    return [*placings, (Panel(Widget()), table.centre), (words, inner)]


def _mood(match: Match) -> Mood:
    hand = match.hand
    if hand.ending and hand.ending.winner is not None:
        return "cheering" if hand.ending.winner else "worried"
    if hand.seats[0].in_riichi != hand.seats[1].in_riichi:
        return "worried" if hand.seats[0].in_riichi else "pleased"
    return "thinking" if hand.turn and not hand.ending else "calm"


def _seat_plate(game: WorldGame, match: Match, seat: int, name: str, score: int, rect: Rect, look: Look) -> Widget:
    inner = rect.inflate(-look.gap, -look.gap)
    placings: list[Placing] = [(Panel(Widget()), rect)]
    if seat:
        words = min(inner.height, look.px(88 if inner.height > look.px(170) else 58))
        size = min(inner.height - words, inner.width)
        if size >= look.px(40):
            face = Rect(inner.topleft, (inner.width, size))
            inner = Rect(inner.x, inner.y + size, inner.width, words)
        else:
            size = min(inner.height, inner.width * 2 // 5)
            face = Rect(inner.topleft, (size, inner.height))
            inner = Rect(face.right, inner.y, inner.width - size, inner.height)
        placings.append((sparrow(OPPONENTS[game.level].bird, _mood(match), 0), face))
    inner = inner.inflate(0, min(0, look.px(88) - inner.height))
    top = Rect(inner.topleft, (inner.width, max(inner.height // 3, Face.of(look, Type.LABEL).line_height)))
    foot = Rect(inner.x, 0, inner.width, look.px(10)).move_to(bottom=inner.bottom)
    middle = Rect(inner.x, top.bottom, inner.width, foot.top - top.bottom)
    if match.dealer == seat:
        width = width_of(_("Dealer"), Face.of(look, Type.LABEL)) + look.px(10)
        is_worded = width + width_of(name, Face.of(look, Type.LABEL)) < top.width
        mark = Rect(0, top.y, width if is_worded else top.height, top.height).move_to(right=top.right)
        top.width -= mark.width
        placings.append((Tag(_("Dealer"), GOLD, INK) if is_worded else Icon("dice", 22, GOLD, words=_("Dealer")), mark))
    placings.insert(1, (Label(name, Type.LABEL, None, 0.5), top))
    fitting = (style for style in (Type.TITLE, Type.HEADING) if Face.of(look, style).line_height <= middle.height)
    style = next(fitting, Type.STRONG)
    placings.append((Label(number_text(score), style, IVORY, 0.5, key=f"score-{seat}"), middle))
    if match.hand.seats[seat].in_riichi:
        placings.append((_Stick(), foot))
    return Placed(*placings)
