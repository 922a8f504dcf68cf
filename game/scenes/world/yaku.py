"""Every yaku's name, rule and tip, and an example hand, in sets."""

from typing import NamedTuple

from game.common.phrases import N_
from game.play.journey.countries import REGION_NAMES, ZONE_NAMES
from game.rules.world.scoring import POINTS, YAKUMAN
from game.rules.world.tiles import Tiles, tiles_named
from game.ui.language import _, ngettext


class Yaku(NamedTuple):
    name: str
    rule: str
    tip: str
    example: str

    @property
    def sets(self) -> tuple[Tiles, ...]:
        return tuple(map(tiles_named, self.example.split(",")))


def points_text(name: str) -> str:
    points = ngettext("{count} point", "{count} points", POINTS[name])
    return _("Yakuman, {points}").format(points=points) if POINTS[name] == YAKUMAN else points


_PLAIN = "jp1 jp2 jp3, fr2 fr2 fr2, eg1 eg2 globe"
_ZONE_RULE = N_("All three sets come from {first} and {second}.")
_ZONE_TIP = N_("Two regions make a zone. Keep lone tiles from the zone of your pairs.")
YAKU = {
    "riichi": Yaku(
        N_("Riichi"),
        N_("You were one tile from a win. Every win has it."),
        N_("Riichi locks your hand, so choose a wide wait."),
        _PLAIN,
    ),
    "tsumo": Yaku(
        N_("Tsumo"),
        N_("Win on your own draw."),
        N_("Passing a Ron for this one point seldom pays."),
        "in1 in2 in3, it3 it3 it3, ml2 ml3 globe",
    ),
    "all_routes": Yaku(
        N_("All Routes"),
        N_("Three Routes."),
        N_("Two different numbers wait on three tiles; a pair of twins, on only one."),
        "cn1 cn2 cn3, au1 au2 au3, gb1 gb2 globe",
    ),
    "closed": Yaku(
        N_("Closed Hand"),
        N_("You took no discard (no Pon or Chi)."),
        N_("Early in a hand you can often afford to pass a call."),
        "nz1 nz2 nz3, us1 us1 us1, pe2 pe3 globe",
    ),
    "no_globe": Yaku(
        N_("No Globe"),
        N_("No Globe in the hand."),
        N_("A welcome extra, but rarely worth throwing a Globe away."),
        "fj1 fj2 fj3, mx2 mx2 mx2, cl1 cl2 cl3",
    ),
    "ippatsu": Yaku(
        N_("Ippatsu"),
        N_("Win after declaring Riichi and before you discard again."),
        N_("The more tiles you wait on, the likelier it is."),
        "mg1 mg2 mg3, ca3 ca3 ca3, br1 br2 globe",
    ),
    "last_tile": Yaku(
        N_("Last Tile"),
        N_("Win on the wall's last tile, or on the discard after it."),
        N_("Take special care over your own last discard."),
        _PLAIN,
    ),
    "neighbours": Yaku(
        N_("Neighbours"),
        N_("Sets from at least two countries of one region."),
        N_("Keep lone tiles that share a colour and shape with your pairs."),
        "fr1 fr2 fr3, it1 it2 it3, jp2 jp2 globe",
    ),
    "around_the_world": Yaku(
        N_("Around the World"),
        N_("One set from each of the three zones."),
        N_("With two zones in hand, keep a tile from the third."),
        "in1 in2 in3, eg3 eg3 eg3, pe1 pe2 globe",
    ),
    "twin_peaks": Yaku(
        N_("Twin Peaks"),
        N_("At least two Triplets of the same number."),
        N_("It always comes with Two Triplets or All Triplets."),
        "cn2 cn2 cn2, gb2 gb2 globe, ml1 ml2 ml3",
    ),
    "asia_pacific": Yaku(N_("Asia-Pacific"), _ZONE_RULE, _ZONE_TIP, "jp1 jp2 jp3, au2 au2 au2, fj1 fj2 globe"),
    "meridian": Yaku(N_("Meridian"), _ZONE_RULE, _ZONE_TIP, "gb1 gb2 gb3, eg1 eg1 eg1, mg2 mg3 globe"),
    "americas": Yaku(N_("Americas"), _ZONE_RULE, _ZONE_TIP, "us1 us2 us3, br3 br3 br3, cl1 cl2 globe"),
    "two_triplets": Yaku(
        N_("Two Triplets"),
        N_("Exactly two Triplets."),
        N_("Twins and a Globe make a Triplet."),
        "nz1 nz1 nz1, it3 it3 globe, fj1 fj2 fj3",
    ),
    "double_riichi": Yaku(
        N_("Double Riichi"),
        N_("Riichi on the deal, or with your first discard and no call."),
        N_("Look for the Riichi mark on your very first turn."),
        "ca1 ca2 globe, in2 in3 globe, mx1 mx1 mx1",
    ),
    "three_globes": Yaku(
        N_("Three Globes"),
        N_("A Globe in every set."),
        N_("With two Globes and three pairs, a third Globe wins too."),
        "jp1 jp2 globe, fr2 fr3 globe, it1 it1 globe",
    ),
    "return_visit": Yaku(
        N_("Return Visit"),
        N_("Two sets from one country."),
        N_("A spare tile from a finished set's country is worth keeping."),
        "br1 br2 br3, br1 br2 globe, eg2 eg2 eg2",
    ),
    "one_region": Yaku(
        N_("One Region"),
        N_("All three sets come from one region."),
        N_("The zone and Neighbours add to it, for eleven points."),
        "eg1 eg2 eg3, mg2 mg2 mg2, ml1 ml3 globe",
    ),
    "all_triplets": Yaku(
        N_("All Triplets"),
        N_("Three Triplets."),
        N_("Call Pon when you can: twins have only one more copy."),
        "cn1 cn1 cn1, fr3 fr3 fr3, ml2 ml2 globe",
    ),
    "first_light": Yaku(
        N_("First Light"),
        N_("Tsumo on your first draw, before any discard of yours."),
        N_("Pure luck. Enjoy it."),
        "au1 au2 globe, gb2 gb3 globe, us1 us2 us3",
    ),
    "homeland": Yaku(
        N_("Homeland"),
        N_("All three sets come from one country."),
        N_("With five tiles of one country and a Globe, consider it."),
        "it1 it2 it3, it1 it2 it3, it1 it2 globe",
    ),
    "grand_tour": Yaku(
        N_("Grand Tour"),
        N_("A Route from each country of one region, with no Pon or Chi."),
        N_("Globes are allowed here, but a single call spoils it."),
        "jp1 jp2 jp3, cn1 cn2 cn3, in1 in2 globe",
    ),
    "same_number": Yaku(
        N_("Same Number"),
        N_("Three Triplets of one number."),
        N_("Globes and Pon are both allowed."),
        "nz3 nz3 nz3, eg3 eg3 eg3, pe3 pe3 globe",
    ),
    "three_summits": Yaku(
        N_("Three Summits"),
        N_("Three Triplets and no Globe."),
        N_("Pon is allowed, so three pairs of twins are a real start."),
        "jp1 jp1 jp1, ca2 ca2 ca2, cl3 cl3 cl3",
    ),
}


def rule_text(name: str) -> str:
    """Returns a yaku's rule in words. That of a zone names its regions."""
    if YAKU[name].name not in ZONE_NAMES:
        return _(YAKU[name].rule)
    zone = ZONE_NAMES.index(YAKU[name].name)
    return _(_ZONE_RULE).format(first=_(REGION_NAMES[2 * zone]), second=_(REGION_NAMES[2 * zone + 1]))
