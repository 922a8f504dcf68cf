"""The Landmarks faces: World Mahjong's eighteen landmarks, and things of travel for the rest."""

from tools.art.tiles.safe_area import fitted
from tools.art.tiles.sights import belongings, outdoors, vehicles
from tools.art.tiles.sights.post import envelopes, stamps
from tools.art.tiles.sights.views import views
from tools.art.tiles.style import HEIGHT, WIDTH
from tools.art.tiles.svg import document


def sprites() -> dict[str, str]:
    # The game speaks each face's name, so this order is fixed.
    landmarks = views()
    suits = {
        "m": landmarks[:9],
        "p": landmarks[9:],
        "s": [
            vehicles.balloon(),
            vehicles.steam_train(),
            vehicles.sailing_boat(),
            vehicles.aeroplane(),
            vehicles.bicycle(),
            belongings.suitcase(),
            belongings.camera(),
            belongings.compass(),
            belongings.globe(),
        ],
        "z": [
            outdoors.anchor(),
            outdoors.tent(),
            belongings.sun_hat(),
            belongings.binoculars(),
            outdoors.camel(),
            outdoors.palm_tree(),
            vehicles.bus(),
        ],
        "f": stamps(),
        "e": envelopes(),
    }
    return {
        f"{number}{suit}": document(WIDTH, HEIGHT, fitted(picture))
        for suit, pictures in suits.items()
        for number, picture in enumerate(pictures, 1)
    }
