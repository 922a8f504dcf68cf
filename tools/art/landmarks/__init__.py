"""The pictures of World Mahjong's tiles: a landmark for each country, the Globe and the regions' shapes."""

from tools.art.landmarks import africa, asia, europe, north_america, south_america, south_pacific
from tools.art.landmarks.globe import globe
from tools.art.landmarks.great_wall import great_wall
from tools.art.landmarks.region_shapes import region_shapes


def sprites() -> dict[str, str]:
    """Every sprite's SVG document, by its name in the atlas."""
    posters = {
        "jp": asia.mount_fuji(),
        "cn": great_wall(),
        "in": asia.taj_mahal(),
        "au": south_pacific.opera_house(),
        "nz": south_pacific.cape_reinga(),
        "fj": south_pacific.navala_house(),
        "fr": europe.eiffel_tower(),
        "it": europe.colosseum(),
        "gb": europe.big_ben(),
        "eg": africa.giza_pyramids(),
        "mg": africa.baobab_avenue(),
        "ml": africa.djenne_mosque(),
        "us": north_america.statue_of_liberty(),
        "ca": north_america.cn_tower(),
        "mx": north_america.chichen_itza(),
        "br": south_america.christ_the_redeemer(),
        "pe": south_america.machu_picchu(),
        "cl": south_america.moai(),
    }
    return {code: poster.svg for code, poster in posters.items()} | {"globe": globe(), **region_shapes()}
