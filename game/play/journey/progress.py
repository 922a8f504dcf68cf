"""How far the Journey has come. Stops are numbered from 1."""

from game.rules.world.tiles import COUNTRIES
from game.storage.records import Records
from game.storage.slot import STOP_COUNT

PER_COUNTRY = STOP_COUNT // len(COUNTRIES)
_ALWAYS_OPEN = 3


def country_of_stop(number: int) -> str:
    return COUNTRIES[(number - 1) // PER_COUNTRY]


def place_in_country(number: int) -> int:
    return (number - 1) % PER_COUNTRY + 1


def stops_in(country: str) -> range:
    first = COUNTRIES.index(country) * PER_COUNTRY + 1
    return range(first, first + PER_COUNTRY)


def next_stops(records: Records) -> list[int]:
    """Returns the open stops that have no star yet."""
    return [number for number in range(1, STOP_COUNT + 1) if number not in records.stars][:_ALWAYS_OPEN]


def is_open(records: Records, number: int) -> bool:
    return number in records.stars or number in next_stops(records)


def stop_after(records: Records, number: int) -> int | None:
    """Returns the next stop to play.

    It prefers a later one, so that a stop which was put off does not keep coming back.
    """
    ahead = next_stops(records)
    return next((later for later in ahead if later > number), ahead[0] if ahead else None)


def next_stop(records: Records) -> int | None:
    return stop_after(records, max(records.stars, default=0))


def star_count(records: Records, numbers: range = range(1, STOP_COUNT + 1)) -> int:
    return sum(records.stars.get(number, 0).bit_count() for number in numbers)


def postcards(records: Records) -> list[str]:
    return [country for country in COUNTRIES if all(number in records.stars for number in stops_in(country))]
