"""A month of daily deals: which days are cleared, and which count for the streak."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from game.play.games.day_words import day_words
from game.scenes.home.day_results import result_marks
from game.scenes.parts.badges import badge_picture
from game.scenes.parts.frames import is_narrow
from game.scenes.presentations.table import PRESENTATIONS
from game.scenes.scene import Stage
from game.storage.records import Records
from game.storage.slot import SPECIAL, WORLD_GAME
from game.ui.language import _, day_text, first_weekday, month_text, say, weekday_names
from game.ui.style import GOLD, INK, IVORY, SEAL, Type
from game.ui.text import Face, width_of
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import Action, Button, Card

_FIRST_MONTH = date(2000, 1, 1)
_WIDTH = 560  # logical pixels that a month can count on beside the day


def month_view(
    host: Stage,
    records: Records,
    month: date,
    chosen: date,
    turn: Callable[[date], None],
    choose: Callable[[date], None],
) -> Widget:
    today = host.today()
    following = (month + timedelta(31)).replace(day=1)
    previous = (month - timedelta(1)).replace(day=1)
    tool = partial(Button, stacked=True)
    months = Row(
        tool("earlier", _("Earlier"), "back", partial(turn, previous), enabled=month > _FIRST_MONTH),
        Label(month_text(month), Type.HEADING, align=0.5),
        tool("later", _("Later"), "forward", partial(turn, following), enabled=following <= today),
        grow=1,
    )
    widest = max(width_of(name, Face.of(host.look, Type.SMALL)) for name in weekday_names())
    names = weekday_names(as_letters=7 * (widest + host.look.px(16)) > min(host.area.width, host.look.px(_WIDTH)))
    weekdays = [note(names[(first_weekday() + column) % 7], 0.5) for column in range(7)]
    blanks = [Widget() for _blank in range((month.weekday() - first_weekday()) % 7)]
    days = (month + timedelta(offset) for offset in range((following - month).days))
    cells = [_day(host, records, day, day == chosen, partial(choose, day)) for day in days]
    seals = records.days.seals()
    sealed = _("This month has its seal.") if month in seals else _("Clear every day of a month for its seal.")
    words = Column(Label(sealed), note(_("Seals: {count}").format(count=len(seals))) if seals else None, gap=0)
    return Column(
        months,
        Grid([*weekdays, *blanks, *cells], columns=7, gap=4 if is_narrow(host) else 6, even=False),
        Row(badge_picture("seal", 72, month in seals), words, gap=12),
    )


def _day(host: Stage, records: Records, day: date, is_chosen: bool, choose: Action) -> Widget:
    """Returns a day's cell: a flame if it counts for the streak, and a tick if it was cleared too late for that."""
    look = host.look
    is_cleared = any(day in days for days in records.dailies.values())
    counts = records.days.adds_to_a_streak(day)
    games = [game for game in (*PRESENTATIONS, SPECIAL, WORLD_GAME) if day in records.daily_results.get(game, ())]
    results = [records.daily_results[game][day] for game in games]
    values = [say(day_words(game, result.value, day)[0]) for game, result in zip(games, results, strict=True)]
    is_open = day <= host.today()
    ink = INK if is_cleared else IVORY if is_open else look.theme.faint
    mark = Icon("flame" if counts else "check", 16, SEAL if counts else INK) if is_cleared else None
    number = Label(str(day.day), Type.STRONG, ink, 0.5)
    if look.is_tablet:
        time = Label(next((value for value in values if len(value) <= 5), ""), Type.SMALL, ink, 0.5, lines=2)
        face = Column(Row(number, mark, grow=0, gap=0), time, gap=0)
    else:
        face = Column(number, mark, gap=0, settle=0.5)
    colour = GOLD if is_cleared else look.theme.raised if is_open else look.theme.panel
    card = Card(day.isoformat(), face, choose, 4, colour, chosen=is_chosen)
    card.enabled = is_open
    state = _("counts for the streak") if counts else _("Cleared!") if is_cleared else ""
    card.spoken = ", ".join(
        filter(None, (day_text(day), *values[:1], *(result_marks(results[0]) if results else ()), state))
    )
    return card
