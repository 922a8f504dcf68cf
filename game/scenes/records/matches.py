"""The records of World Mahjong."""

from collections.abc import Callable

from game.play.games.matches import SHORT_TRIP, short_standing
from game.play.names import LEVEL_NAMES, OPPONENT_NAMES
from game.rules.world.scoring import POINTS
from game.rules.world.tiles import COUNTRIES, NAMES, tile_named
from game.scenes.names import country_name
from game.scenes.parts.earnable import Earnable
from game.scenes.parts.frames import heading
from game.scenes.parts.sparrows import OPPONENTS
from game.scenes.parts.tile_sketches import picture
from game.scenes.records.figures import table
from game.scenes.world.cards import laid_out
from game.scenes.world.yaku import YAKU
from game.storage.match_records import short_yaku
from game.storage.records import Records
from game.storage.slot import WORLD_GAME
from game.storage.standing import Standing
from game.ui.language import _, number_text
from game.ui.style import GOLD, IVORY, Look
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.boxes import Column, Grid, Panel


def match_records(look: Look, records: Records) -> Widget:
    """Returns the figures for each length of match that has been played, the one played last first."""
    hands = records.hands
    streaks = _("Streak: {count}. Longest: {longest}.").format(count=hands.streak, longest=hands.longest_streak)
    stamps = {country_name(country): int(country in records.passport) for country in COUNTRIES}
    short = _short_trip(look, records)
    full = _full_game(look, records) if not short or any(level in records.world for level in OPPONENTS) else []
    last = [past.deal for past in records.history if WORLD_GAME in past.slot][-1:]
    first, *rest = [*short, *full] if any(deal.startswith(SHORT_TRIP) for deal in last) else [*full, *short]
    return Column(
        first, Panel(Label(streaks)), *rest, _collection(look, _("Passport: {count} of {total}"), stamps), gap=12
    )


def _full_game(look: Look, records: Records) -> list[Widget]:
    hands = records.hands
    figures = Column(heading(_("Full match")), _figures(records, str, hands.played, hands.won, hands.dealt_in))
    sets = [tuple(tile_named(name) for name in part.split() if name in NAMES) for part in records.best_tiles.split(",")]
    best = Column(
        heading(_("Points in your best hand: {count}").format(count=records.best_hand)),
        picture(laid_out(sets, look), 84) if any(sets) else None,
    )
    yaku = {_(YAKU[name].name): records.yaku.get(name, 0) for name in POINTS}
    return [Panel(figures), Panel(best), _collection(look, _("Yaku collected: {count} of {total}"), yaku)]


def _figures(records: Records, key_of: Callable[[str], str], played: int, won: int, dealt_in: int) -> Widget:
    standings = {level: records.world.get(key_of(level), Standing()) for level in OPPONENTS}
    rows = [
        (f"{_(OPPONENT_NAMES[level])} · {_(LEVEL_NAMES[level])}", number_text(it.played), number_text(it.won))
        for level, it in standings.items()
    ]
    rates = _("Hands won: {won}%. Dealt in: {lost}%.")
    rates = rates.format(won=round(100 * won / max(1, played)), lost=round(100 * dealt_in / max(1, played)))
    return Column(table((_("Opponent"), _("Played"), _("Won")), rows), Label(rates))


def _short_trip(look: Look, records: Records) -> list[Widget]:
    if not any(short_standing(level) in records.world for level in OPPONENTS):
        return []
    hands = (records.counts.get(f"short {name}", 0) for name in ("played", "won", "dealt_in"))
    best = Label(_("Points in your best hand: {count}").format(count=records.best_short_hand))
    yaku = {_(YAKU[name].name): short_yaku(records).get(name, 0) for name in POINTS}
    figures = Panel(Column(heading(_("Short trip")), _figures(records, short_standing, *hands), best))
    return [figures, _collection(look, _("Yaku collected: {count} of {total}"), yaku)]


def _collection(look: Look, title: str, counts: dict[str, int]) -> Widget:
    def entry(name: str, count: int) -> Widget:
        star = Icon("star-filled", 18, GOLD) if count else Icon("star", 18, look.theme.muted)
        return Earnable(
            bool(count), star, Label(name + (f" × {count}" if count > 1 else ""), colour=IVORY if count else None)
        )

    title = title.format(count=sum(map(bool, counts.values())), total=len(counts))
    return Panel(Column(heading(title), Grid([entry(*item) for item in counts.items()], 160, even=False)))
