"""The one life of every game: it is started, resumed, given up, finished, reviewed, played again and shared here."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

import msgspec

from game.common.phrases import N_, Phrase, Words
from game.layouts.codes import Code, Run
from game.layouts.shipped import listings_of
from game.play.achievements import Achievement, earned
from game.play.feats import feats_in
from game.play.games.row import Dealing
from game.play.games.table import row_named, row_of
from game.play.next_board import on_the_next_board
from game.play.purpose import Dealt, GameRequest, NextAction, NextActions, Purpose
from game.play.purposes.table import purpose_of
from game.play.result import GameResult
from game.play.rewards import Rewards, record_for_rewards
from game.storage.history import AnyGame, as_past, game_of
from game.storage.profile import Profile
from game.storage.records import Records
from game.storage.settings import Settings
from game.storage.slot import RACE, Slot
from game.storage.standing import PastGame


class Before(NamedTuple):
    """Says how a board's records stood before a game that could set a best."""

    best: float | None
    wins: int


class Ending(NamedTuple):
    """Holds a game's result, with the rewards that it has brought and what can be done next."""

    result: GameResult
    game: AnyGame
    rewards: Rewards
    remark: Phrase | None
    actions: list[NextAction]
    before: Before | None = None


def result_of(game: AnyGame, day: date) -> GameResult:
    return purpose_of(game).with_own_wording(row_of(game).result(game, day))


def status_of(game: AnyGame) -> GameResult:
    """Returns how a game stands, for a caller to whom the day does not matter."""
    return result_of(game, date.min)


def title_of(result: GameResult) -> tuple[Words, ...]:
    return purpose_of(result).title(result)


# Starting


def dealing(request: GameRequest, settings: Settings) -> Dealing:
    if dealt := request.dealt:
        return Dealing(lambda _checkpoint: dealt._replace(game=row_of(dealt.game).afresh(dealt.game)))
    return row_named(request.game).dealing(request, settings)


def start(profile: Profile, request: GameRequest, game: AnyGame, today: date) -> None:
    """Puts a newly dealt game in the request's slot. Whatever was there is given up."""
    if twin := _same_day_elsewhere(profile, request):
        give_up(profile, twin.slot, today)
    give_up(profile, request.slot, today)
    game.purpose = request.purpose
    result = result_of(game, today)
    records = profile.records
    game.was_played_before = (
        request.is_again
        or request.purpose.has_been_played(request.game, records)
        or any(past.deal == _deal_of(result) for past in records.history)
        or any(_deal_of(result_of(it, today)) == _deal_of(result) for it in _begun_games(profile, request.game))
    )
    recall_help(records, game)


def _begun_games(profile: Profile, game: str) -> list[AnyGame]:
    """Returns the saved games with a move in them, from the slots that can hold any deal."""
    saved = (resume(profile, Slot(game, purpose=purpose).name) for purpose in ("", RACE))
    return [it for it in saved if it and it.has_moves]


def _same_day_elsewhere(profile: Profile, request: GameRequest) -> AnyGame | None:
    """A day's deal is one game, whether it is raced or not. Returns its save, if that is in the other slot."""
    if not (day_slot := request.purpose.day_slot(request.game)):
        return None
    others = {day_slot.name, Slot(request.game, purpose=RACE).name} - {request.slot}
    saved = filter(None, (resume(profile, slot) for slot in others))
    return next((game for game in saved if purpose_of(game).day_slot(request.game) == day_slot), None)


def recall_help(records: Records, game: AnyGame) -> None:
    result = status_of(game)
    if purpose_of(result).remembers_help and (game.assisted or records.is_assisted(result.series, result.number)):
        row_of(game).recall_help(game)


def resume(profile: Profile, slot: str) -> AnyGame | None:
    """Returns the saved game in a slot. It deletes a save that a kill between two writes has left after its game."""
    game = profile.load(slot)
    if game and profile.records.has_happened(game.id, "finish"):
        profile.delete_save(slot)
        return None
    if game and (purpose := purpose_of(game)).slot(game.name).name == game.slot:
        game.purpose = purpose
    return game


def carried_on(profile: Profile, request: GameRequest) -> AnyGame | None:
    """Returns the saved game that a request should resume, or None if it should start a new one."""
    game = None if request.is_again else resume(profile, request.slot) or _same_day_elsewhere(profile, request)
    saved = game and status_of(game)
    return game if saved and (request.purpose.carries_on(saved) or _is_asked_for_by_number(request, saved)) else None


def _is_asked_for_by_number(request: GameRequest, saved: GameResult) -> bool:
    """Returns whether free play is asked for on the very deal, or the very walls, of a saved game."""
    is_free = type(request.purpose) is Purpose and not (request.is_guided or saved.facts.get("stuck"))
    return is_free and request.number == saved.number and row_named(request.game).is_deal_of(request, saved)


def would_end_a_game(profile: Profile, request: GameRequest) -> bool:
    """Returns whether to ask before starting. A game with no move left has ended by itself, and needs no question."""
    saved = resume(profile, request.slot)
    result = saved and status_of(saved)
    if result and result.facts.get("stuck") and request.purpose.carries_on(replace(result, facts={})):
        return False
    twin = _same_day_elsewhere(profile, request)
    return request.purpose.is_counted and (profile.is_unfinished(request.slot) or bool(twin and twin.has_moves))


def begin(profile: Profile, game: AnyGame, today: date) -> None:
    """Counts a game as played. It is called at the player's first move."""
    result = result_of(game, today)
    if (purpose := purpose_of(result)).is_counted:
        profile.record(lambda records: row_of(game).count_start(result, purpose.standing_key(result), records))


# Ending


def give_up(profile: Profile, slot: str, today: date) -> None:
    """Ends the game in a slot. If the player has moved in it, it is lost and listed; otherwise it leaves no trace."""
    if (game := resume(profile, slot)) and game.has_moves:
        _count(profile, game, result_of(game, today), "give up")
    if game:
        profile.delete_save(slot)


def finish(
    profile: Profile, game: AnyGame, today: date, earned_before: Collection[Achievement] | None = None
) -> Ending:
    """Counts a won or lost game, whose clock has stopped. `earned_before` is from before it began to count."""
    result = result_of(game, today)
    records = profile.records
    purpose = purpose_of(result)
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
    against, theirs = purpose_of(result).opponents_copy(game, profile.id) or ("", game)
    if (opponent := profile.housemate(against)) and opponent is not profile:
        if game.id in profile.records.tallies.travelled:
            opponent.record(lambda records: records.mark_travelling(game.id))
        begin(opponent, theirs, result.day)
        _count_for(opponent, theirs, result_of(theirs, result.day), event)
    return _count_for(profile, game, result, event)


def _count_for(profile: Profile, game: AnyGame, result: GameResult, event: str) -> Rewards:
    purpose = purpose_of(result)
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
    """Returns the ending of a past game, or None if its save is damaged."""
    game = game_of(past)
    return _ending(records, game, result_of(game, past.day)) if game else None


def unseen_ending(profile: Profile) -> Ending | None:
    """Returns the ending of a game that was finished just before the program was closed."""
    unseen = (past for past in profile.records.history if past.id == profile.settings.unseen_result)
    return next((ending_of(profile.records, past) for past in unseen), None)


def _ending(records: Records, game: AnyGame, result: GameResult) -> Ending:
    purpose = purpose_of(result)
    possible = next_actions(game, result.won)
    if possible.choose and possible.choose.request and listings_of(game.name):
        like = possible.choose.request
        onward = NextAction(
            "next-board", N_("Next board"), "play", like, False, partial(on_the_next_board, like, records)
        )
        possible = possible._replace(next_board=onward)
    actions = purpose.onward(result, records, possible)
    return Ending(result, game, Rewards(stars=purpose.stars(result)), purpose.remark(result, records), actions)


# Afterwards


def review(profile: Profile, game: AnyGame) -> None:
    """Notes that a game was reviewed. Reviewing one that is not won counts as help, as a hint does."""
    result = status_of(game)
    is_help = not result.won and purpose_of(result).remembers_help

    def note(records: Records) -> None:
        if is_help:
            records.mark_assisted(result.series, result.number)
        if "reviewed" not in records.feats:  # which is all that this list is kept for
            records.reviewed.add(_deal_of(result))

    profile.record(note)


def again(game: AnyGame) -> GameRequest:
    """Returns a request for the same deal or walls, for the same purpose."""
    return GameRequest(game.name, purpose_of(game), dealt=Dealt(game), is_again=True)


def next_actions(game: AnyGame, won: bool = False) -> NextActions:
    label = N_("Play again") if won else N_("Try again")
    return NextActions(NextAction("again", label, "restart", again(game)), *row_of(game).actions_after(game))


def share(result: GameResult, game: AnyGame, name: str) -> tuple[tuple[Words, ...], Code | None]:
    """Returns the parts of a line of text, and the code that lets a friend play the same deal against this run."""
    helped = () if result.is_unaided else (Phrase("With help"),)
    code = replace(row_of(game).code(game), runs=(run_of(result, name),) if result.is_a_run else ())
    return (*title_of(result), *result.summary, *helped), purpose_of(result).coded(code)


def run_of(result: GameResult, name: str) -> Run:
    times = () if result.slot.is_match else result.move_times
    return Run(name, round(10 * result.measure), times, not result.is_unaided, result.was_played_before)


def _deal_of(result: GameResult) -> str:
    return f"{purpose_of(result).standing_key(result)} {result.number}" + " no-guess" * result.no_guess
