"""The reference pages of World Mahjong."""

from game.rules.world.tiles import COUNTRIES, REGIONS, tiles_named
from game.scenes.help.parts import figure, figures, section, terms
from game.scenes.pictures import picture
from game.scenes.world.cards import laid_out
from game.scenes.world.countries import COUNTRY_FACTS, REGION_NAMES, ZONE_NAMES
from game.scenes.world.yaku import YAKU, points_text
from game.ui.boxes import Column, Panel, Row
from game.ui.language import _
from game.ui.style import GOLD, Look, Type
from game.ui.widgets import Icon, Label, Widget, note


def rules(look: Look) -> list[Widget]:
    def example(caption: str, names: str) -> Widget:
        return figure(caption, laid_out([tiles_named(names)], look), height=84)

    return [
        section(
            _("Three sets win"),
            _("You hold eight tiles. On your turn you draw a ninth, and discard one unless the nine make three sets."),
            figures(
                example(_("A Route: the 1, 2 and 3 of one country."), "fr1 fr2 fr3"),
                example(_("A Triplet: one tile three times."), "eg2 eg2 eg2"),
                example(_("A Globe stands for any tile, once in each set."), "jp1 globe jp3"),
            ),
            _(
                "There are three copies of every tile, and four Globes. Only 60 tiles form the wall, so some never "
                "appear."
            ),
        ),
        section(
            _("Calls"),
            terms(
                (
                    _("Riichi"),
                    _(
                        "Declared for you as soon as you are one tile from a win. Your hand is then locked, and "
                        "useless draws are thrown away."
                    ),
                ),
                (_("Tsumo"), _("You win with a tile that you drew.")),
                (_("Ron"), _("You win with the other player's discard, even a Globe.")),
                (_("Pon"), _("You take a discard to make a Triplet, lay it open, and discard without drawing.")),
                (
                    _("Chi"),
                    _(
                        "The same, for a Route. Neither call uses a Globe, or is allowed in Riichi or on the last "
                        "discard."
                    ),
                ),
                (_("Pass"), _("You let the tile go.")),
            ),
        ),
        section(
            _("A match"),
            _("Both start on 10,000. The hands are East 1, East 2, South 1 and South 2, and the dealer alternates."),
            _(
                "The winner of a hand adds up its yaku, and takes 100 from the other player for each point. A yakuman"
                " is worth 30 points and replaces all lesser yaku."
            ),
            _("An empty wall is a draw. If just one player is in Riichi, the other pays 300."),
            _("Renchan: a dealer who wins, or is in Riichi at a draw, deals the same hand again."),
            _("The higher score wins. Level scores get one extra hand; if they are still level, it is a tie."),
        ),
    ]


def yaku(look: Look) -> list[Widget]:
    about = _(
        "A yaku is a pattern that scores; a yakuman is a very rare one. A wait is the tiles that would complete a hand."
    )
    entries = [
        Panel(
            Column(
                Row(Label(_(entry.name), Type.HEADING), Label(points_text(name), Type.STRONG, GOLD, 1), grow=0),
                Label(_(entry.rule)),
                picture(laid_out(entry.sets, look), 84, widest=56),
                Row(Icon("hint", 18, GOLD), note(_(entry.tip))),
                gap=6,
            )
        )
        for name, entry in YAKU.items()
    ]
    return [Panel(Label(about)), *entries]


def countries(look: Look) -> list[Widget]:
    def entry(index: int) -> Widget:
        facts = COUNTRY_FACTS[COUNTRIES[index]]
        words = Column(Label(f"{_(facts.name)} · {_(facts.landmark)}", Type.STRONG), Label(_(facts.about)), gap=0)
        return Row(picture(laid_out([(3 * index,)], look), 116, width=92), words, gap=12)

    def zone_line(region: int) -> Widget:
        shape = Icon(f"region-{REGIONS[region]}", 16, atlas="landmarks")
        return Row(shape, note(_("Zone: {zone}").format(zone=_(ZONE_NAMES[region // 2]))))

    return [
        section(_(name), zone_line(region), *map(entry, range(3 * region, 3 * region + 3)))
        for region, name in enumerate(REGION_NAMES)
    ]
