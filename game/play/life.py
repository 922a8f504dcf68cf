"""The one life of every game: it is started, resumed, given up, finished, reviewed, played again and shared here."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import NamedTuple

import msgspec

from game.common.phrases import N_, Phrase, Words
from game.layouts.codes import Code, Run
from game.play.achievements import Achievement, earned
from game.play.feats import feats_in
from game.play.games.row import Dealing
from game.play.games.table import row_named, row_of, slot_of
from game.play.purpose import Dealt, Order, Purpose, Way, Ways
from game.play.purposes.table import purpose_in, purpose_of
from game.play.result import GameResult
from game.play.rewards import Rewards, record_for_rewards
from game.storage.history import AnyGame, as_past, game_of
from game.storage.profile import Profile
from game.storage.records import Records
from game.storage.settings import Settings
from game.storage.slot import RACE, Slot
from game.storage.standing import PastGame


class Before(NamedTuple):
    """How its board stood, for a game that could set a best."""

    best: float | None
    wins: int


class Ending(NamedTuple):
    """A result, with what it has brought."""

    result: GameResult
    game: AnyGame
    rewards: Rewards
    remark: Phrase | None
    ways: list[Way]
    before: Before | None = None


def result_of(game: AnyGame, day: date) -> GameResult:
    return purpose_of(game).retold(row_of(game).result(game, day))


def status_of(game: AnyGame) -> GameResult:
    """Returns how a game stands, for a caller to whom the day does not matter."""
    return result_of(game, date.min)


def title_of(result: GameResult) -> tuple[Words, ...]:
    return _purpose(result).title(result)


# Starting


def dealing(order: Order, settings: Settings) -> Dealing:
    if dealt := order.dealt:
        return Dealing(lambda _checkpoint: dealt._replace(game=row_of(dealt.game).afresh(dealt.game)))
    return row_named(order.game).dealing(order, settings)


def start(profile: Profile, order: Order, game: AnyGame, today: date) -> None:
    """Makes a game that has been dealt for the order the one in its slot. Whatever was there is given up."""
    if twin := _same_day_elsewhere(profile, order):
        give_up(profile, twin.slot, today)
    give_up(profile, order.slot, today)
    _dedicate(game, order.purpose, order.game)
    result = result_of(game, today)
    records = profile.records
    game.was_played_before = (
        order.is_again
        or order.purpose.has_been_played(order.game, records)
        or any(past.deal == _deal_of(result) for past in records.history)
        or any(_deal_of(result_of(it, today)) == _deal_of(result) for it in _begun_games(profile, order.game))
    )
    recall_help(records, game)


def _begun_games(profile: Profile, game: str) -> list[AnyGame]:
    """Returns the saved games with a move in them, from the slots that can hold any deal."""
    saved = (resume(profile, Slot(game, purpose=purpose).name) for purpose in ("", RACE))
    return [it for it in saved if it and it.has_moves]


def _same_day_elsewhere(profile: Profile, order: Order) -> AnyGame | None:
    """A day's deal is one game, whether it is raced or not. Returns its save, if that is in the other slot."""
    if not (day_slot := order.purpose.day_slot(order.game)):
        return None
    others = {day_slot.name, Slot(order.game, purpose=RACE).name} - {order.slot}
    saved = filter(None, (resume(profile, slot) for slot in others))
    return next((game for game in saved if purpose_of(game).day_slot(order.game) == day_slot), None)


def recall_help(records: Records, game: AnyGame) -> None:
    result = status_of(game)
    if _purpose(result).remembers_help and (game.assisted or records.is_assisted(result.key, result.number)):
        row_of(game).recall_help(game)


def resume(profile: Profile, slot: str) -> AnyGame | None:
    """A save can outlive its game, when the program is killed between two writes."""
    game = profile.load(slot)
    if game and profile.records.has_happened(game.id, "finish"):
        profile.delete_save(slot)
        return None
    return game


def carried_on(profile: Profile, order: Order) -> AnyGame | None:
    """The saved game that an order leads to, where it leads to none that is new."""
    game = None if order.is_again else resume(profile, order.slot) or _same_day_elsewhere(profile, order)
    saved = game and status_of(game)
    return game if saved and (order.purpose.carries_on(saved) or _is_asked_for_by_number(order, saved)) else None


def _is_asked_for_by_number(order: Order, saved: GameResult) -> bool:
    """Returns whether free play is asked for on the very deal, or the very walls, of a saved game."""
    is_free = type(order.purpose) is Purpose and not (order.is_guided or saved.facts.get("stuck"))
    return is_free and order.number == saved.number and row_named(order.game).is_deal_of(order, saved)


def would_end_a_game(profile: Profile, order: Order) -> bool:
    """Whether to ask first. A game with no move left, that the order would not carry on, has ended by itself."""
    saved = profile.load(order.slot)
    result = saved and status_of(saved)
    if result and result.facts.get("stuck") and order.purpose.carries_on(replace(result, facts={})):
        return False
    twin = _same_day_elsewhere(profile, order)
    return order.purpose.is_counted and (profile.is_unfinished(order.slot) or bool(twin and twin.has_moves))


def begin(profile: Profile, game: AnyGame, today: date) -> None:
    """With the player's first move, a game counts as played."""
    result = result_of(game, today)
    if (purpose := _purpose(result)).is_counted:
        profile.record(lambda records: row_of(game).count_start(result, purpose.standing_key(result), records))


# Ending


def give_up(profile: Profile, slot: str, today: date) -> None:
    """A game in which the player has moved is lost, and listed. Any other leaves no trace."""
    if (game := resume(profile, slot)) and game.has_moves:
        _count(profile, game, result_of(game, today), "give up")
    if game:
        profile.delete_save(slot)


def finish(
    profile: Profile, game: AnyGame, today: date, earned_before: Collection[Achievement] | None = None
) -> Ending:
    """For a game that is won or lost, with its clock stopped. `earned_before` is from before it began to count."""
    result = result_of(game, today)
    records = profile.records
    purpose = _purpose(result)
    before = Before(*row_of(game).best(result, purpose.standing_key(result), records)) if purpose.sets_bests else None
    rewards = _count(profile, game, result, "finish")
    if earned_before is not None:
        rewards = rewards._replace(achievements=tuple(it for it in earned(records) if it not in earned_before))
    profile.delete_save(game.slot)
    if purpose.is_counted:
        profile.change_settings(unseen_result=game.id)
    return _ending(records, game, result)._replace(rewards=rewards, before=before)


def _count(profile: Profile, game: AnyGame, result: GameResult, event: str) -> Rewards:
    """Counts the game for each player of the household who took part in it."""
    against, theirs = _purpose(result).opponents_copy(game, profile.id) or ("", game)
    if (opponent := profile.housemate(against)) and opponent is not profile:
        if game.id in profile.records.tallies.travelled:
            opponent.record(lambda records: records.mark_travelling(game.id))
        begin(opponent, theirs, result.day)
        _count_for(opponent, theirs, result_of(theirs, result.day), event)
    return _count_for(profile, game, result, event)


def _count_for(profile: Profile, game: AnyGame, result: GameResult, event: str) -> Rewards:
    purpose = _purpose(result)
    row = row_of(game)
    if not purpose.is_counted:
        return Rewards()
    past = msgspec.structs.replace(as_past(game, result.day, result.won), deal=_deal_of(result))
    key = purpose.standing_key(result)

    def count(records: Records) -> None:
        row.count_end(result, key, purpose.sets_bests and result.is_unaided, records)
        purpose.count(result, records)
        records.feats |= feats_in(result, past.deal in records.reviewed)
        records.remember(past)
        records.count(result.id, event)

    if result.is_over:
        return record_for_rewards(profile, count, result.slot.stop, purpose.stars(result))
    profile.record(count)
    return Rewards()


def ending_of(records: Records, past: PastGame) -> Ending | None:
    """None for one that is damaged."""
    game = game_of(past)
    return _ending(records, game, result_of(game, past.day)) if game else None


def unseen_ending(profile: Profile) -> Ending | None:
    """Of a game that was finished just before the program was closed."""
    unseen = (past for past in profile.records.history if past.id == profile.settings.unseen_result)
    return next((ending_of(profile.records, past) for past in unseen), None)


def _ending(records: Records, game: AnyGame, result: GameResult) -> Ending:
    purpose = _purpose(result)
    ways = purpose.onward(result, records, ways_from(game, result.won))
    return Ending(result, game, Rewards(stars=purpose.stars(result)), purpose.remark(result, records), ways)


# Afterwards


def review(profile: Profile, game: AnyGame) -> None:
    """Reviewing a game that is not won tells as much about its deal as a hint does."""
    result = status_of(game)
    is_help = not result.won and _purpose(result).remembers_help

    def note(records: Records) -> None:
        if is_help:
            records.mark_assisted(result.key, result.number)
        if "reviewed" not in records.feats:  # which is all that this list is kept for
            records.reviewed.add(_deal_of(result))

    profile.record(note)


def again(game: AnyGame) -> Order:
    """The same deal or walls, for the same purpose."""
    return Order(slot_of(game).game, purpose_of(game), dealt=Dealt(game), is_again=True)


def ways_from(game: AnyGame, won: bool = False) -> Ways:
    label = N_("Play again") if won else N_("Try again")
    return Ways(Way("again", label, "restart", again(game)), *row_of(game).ways_on(game))


def share(result: GameResult, game: AnyGame, name: str) -> tuple[tuple[Words, ...], Code | None]:
    """The parts of a line of text, and the code that lets a friend play the same deal against this run."""
    helped = () if result.is_unaided else (Phrase("With help"),)
    code = replace(row_of(game).code(game), runs=(run_of(result, name),) if result.is_a_run else ())
    return (*title_of(result), *result.summary, *helped), _purpose(result).coded(code)


def run_of(result: GameResult, name: str) -> Run:
    times = () if result.slot.is_match else result.move_times
    return Run(name, round(10 * result.measure), times, not result.is_unaided, result.was_played_before)


def _purpose(result: GameResult) -> Purpose:
    return purpose_in(result.slot, result.terms)


def _dedicate(game: AnyGame, purpose: Purpose, name: str) -> None:
    _name, game.daily, game.stop, game.purpose = purpose.slot(name)
    game.terms = purpose.terms()


def _deal_of(result: GameResult) -> str:
    return f"{_purpose(result).standing_key(result)} {result.number}"
