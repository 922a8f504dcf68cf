"""The records of World Mahjong."""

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
from game.storage.records import Records, Standing
from game.ui.language import _, number_text
from game.ui.style import GOLD, IVORY, Look
from game.ui.widgets.basic import Icon, Label, Widget
from game.ui.widgets.boxes import Column, Grid, Panel


def match_records(look: Look, records: Records) -> Widget:
    standings = {level: records.world.get(level, Standing()) for level in OPPONENTS}
    rows = [
        (f"{_(OPPONENT_NAMES[level])} · {_(LEVEL_NAMES[level])}", number_text(it.played), number_text(it.won))
        for level, it in standings.items()
    ]
    hands = records.hands
    rates = _("Hands won: {won}%. Dealt in: {lost}%.").format(
        won=round(100 * hands.won / max(1, hands.played)), lost=round(100 * hands.dealt_in / max(1, hands.played))
    )
    streaks = _("Streak: {count}. Longest: {longest}.").format(count=hands.streak, longest=hands.longest_streak)
    figures = Column(table((_("Opponent"), _("Played"), _("Won")), rows), Label(rates), Label(streaks))
    sets = [tuple(tile_named(name) for name in part.split() if name in NAMES) for part in records.best_tiles.split(",")]
    best = Column(
        heading(_("Points in your best hand: {count}").format(count=records.best_hand)),
        picture(laid_out(sets, look), 84) if any(sets) else None,
    )
    yaku = {_(YAKU[name].name): records.yaku.get(name, 0) for name in POINTS}
    stamps = {country_name(country): int(country in records.passport) for country in COUNTRIES}
    return Column(
        Panel(figures),
        Panel(best),
        _collection(look, _("Passport: {count} of {total}"), stamps),
        _collection(look, _("Yaku collected: {count} of {total}"), yaku),
        gap=12,
    )


def _collection(look: Look, title: str, counts: dict[str, int]) -> Widget:
    def entry(name: str, count: int) -> Widget:
        star = Icon("star-filled", 18, GOLD) if count else Icon("star", 18, look.theme.muted)
        return Earnable(
            bool(count), star, Label(name + (f" × {count}" if count > 1 else ""), colour=IVORY if count else None)
        )

    title = title.format(count=sum(map(bool, counts.values())), total=len(counts))
    return Panel(Column(heading(title), Grid([entry(*item) for item in counts.items()], 160, even=False)))
