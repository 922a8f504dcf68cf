"""The names of the zones, regions and countries, and a line about each landmark."""

from typing import NamedTuple

from game.common.phrases import N_, Phrase


class Country(NamedTuple):
    name: str
    landmark: str
    about: str
    on_tile: str = ""  # where the name is too long for a tile


ZONE_NAMES = (N_("Asia-Pacific"), N_("Meridian"), N_("Americas"))
REGION_NAMES = (N_("Asia"), N_("South Pacific"), N_("Europe"), N_("Africa"), N_("North America"), N_("South America"))
COUNTRY_FACTS = {
    "jp": Country(N_("Japan"), N_("Mount Fuji"), N_("A volcano, and at 3,776 metres the country's highest peak.")),
    "cn": Country(N_("China"), N_("Great Wall"), N_("Many walls, built and rebuilt over two thousand years.")),
    "in": Country(
        N_("India"), N_("Taj Mahal"), N_("A tomb of white marble at Agra, raised by an emperor for his wife.")
    ),
    "au": Country(
        N_("Australia"),
        N_("Sydney Opera House"),
        N_("Its tiled roofs have stood like sails in the harbour since 1973."),
    ),
    "nz": Country(
        N_("New Zealand"), N_("Cape Reinga lighthouse"), N_("It looks out where the Tasman Sea meets the Pacific.")
    ),
    "fj": Country(
        N_("Fiji"),
        N_("A Navala thatched house"),
        N_("A highland village where families still live in such houses, called bure."),
    ),
    "fr": Country(N_("France"), N_("Eiffel Tower"), N_("Built of iron for the Paris world's fair of 1889.")),
    "it": Country(N_("Italy"), N_("Colosseum"), N_("Ancient Rome's arena seated some fifty thousand people.")),
    "gb": Country(
        N_("United Kingdom"),
        N_("Big Ben"),
        N_("The name belongs to the great bell inside London's clock tower."),
        N_("UK"),
    ),
    "eg": Country(N_("Egypt"), N_("Giza pyramids"), N_("Three royal tombs, about 4,500 years old.")),
    "mg": Country(
        N_("Madagascar"), N_("Avenue of the Baobabs"), N_("Giant trees along a dirt road, the last of a forest.")
    ),
    "ml": Country(
        N_("Mali"),
        N_("Great Mosque of Djenné"),
        N_("Made of mud brick, and plastered afresh by the whole town every year."),
    ),
    "us": Country(
        N_("United States"),
        N_("Statue of Liberty"),
        N_("A gift from France, in New York Harbor since 1886."),
        N_("USA"),
    ),
    "ca": Country(N_("Canada"), N_("CN Tower"), N_("Toronto's concrete needle is 553 metres tall.")),
    "mx": Country(N_("Mexico"), N_("Chichén Itzá"), N_("A Maya city with a stepped pyramid at its heart.")),
    "br": Country(
        N_("Brazil"), N_("Christ the Redeemer"), N_("It has held its arms open above Rio de Janeiro since 1931.")
    ),
    "pe": Country(
        N_("Peru"), N_("Machu Picchu"), N_("An Inca town of the fifteenth century, high on an Andean ridge.")
    ),
    "cl": Country(N_("Chile"), N_("The moai"), N_("Stone ancestors, carved by the people of Rapa Nui.")),
}


def country_words(country: str) -> Phrase:
    return Phrase(COUNTRY_FACTS[country].name)
