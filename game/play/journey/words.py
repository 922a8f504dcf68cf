"""How a stop and its mark are written."""

from game.common.phrases import Amount, Duration, Phrase
from game.play.journey.countries import country_words
from game.play.journey.progress import country_of_stop, place_in_country
from game.play.journey.stops import Stop


def stop_words(number: int) -> Phrase:
    country = country_words(country_of_stop(number))
    return Phrase("{country}, stop {number}", country=country, number=place_in_country(number))


def mark_words(stop: Stop) -> Phrase:
    return {
        "par": Phrase("Make par: {count}", count=stop.target),
        "no-undo": Phrase("No Undo"),
        "time": Phrase("Within {time}", time=Duration(stop.target)),
        "score": Phrase("Score {count} or more", count=Amount(stop.target)),
        "margin": Phrase("Win by {count} or more", count=Amount(stop.target)),
    }[stop.mark]
