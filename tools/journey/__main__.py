"""`python -m tools.journey` writes assets/journey/stops.json."""

from concurrent.futures import ProcessPoolExecutor

import msgspec

from game.play.journey.stops import STOPS_FILE
from game.rules.world.tiles import COUNTRIES
from tools.journey.countries import stops_of


def main() -> None:
    with ProcessPoolExecutor() as pool:
        stops = [stop for country in pool.map(stops_of, range(len(COUNTRIES))) for stop in country]
    STOPS_FILE.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, stops)) + b"\n]\n")


if __name__ == "__main__":
    main()
