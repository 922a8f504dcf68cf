"""The reference pages of World Mahjong."""

from game.play.journey.countries import COUNTRY_FACTS, REGION_NAMES, ZONE_NAMES
from game.rules.world.scoring import POINTS
from game.rules.world.tiles import COUNTRIES, REGIONS, tiles_named
from game.scenes.parts.frames import Dialog
from game.scenes.parts.help_sections import figure, figures, section, terms
from game.scenes.parts.tile_sketches import picture
from game.scenes.scene import Stage
from game.scenes.world.cards import laid_out
from game.scenes.world.yaku import YAKU, points_text, rule_text
from game.ui.language import _
from game.ui.style import GOLD, Look, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row
from game.ui.widgets.buttons import Card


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
            _("At the table"),
            _("Point at a tile, or hold it, to light its other copies. A discard marked Riichi then shows its waits."),
            _("The discard that declared Riichi lies sideways, as does a called tile in its set."),
            _("The little globe at the top of a tile shows its zone: west, middle or east."),
            _("The coach marks a discard and says why. Hold any other tile to see what discarding it would leave."),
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
            _("You choose before the match whether that may happen once for each hand, or without limit."),
            _("A Short trip has one region from each zone, and a wall of 36. All else is the same."),
            _("The higher score wins. Level scores get one extra hand; if they are still level, it is a tie."),
        ),
    ]


def yaku(host: Stage) -> list[Widget]:
    """Returns the table of yaku, whose lines open into examples."""
    about = _(
        "A yaku is a pattern that scores; a yakuman is a very rare one. A wait is the tiles that would complete a hand."
    )

    def line(name: str) -> Widget:
        points = Label(str(POINTS[name]), Type.STRONG, GOLD, 1, lines=1)
        face = Row(Label(_(YAKU[name].name), Type.LABEL, lines=1), points, grow=0)
        return Card(f"yaku-{name}", face, lambda: host.push(YakuDialog(host, name)), 9, host.look.theme.panel)

    return [note(about), Grid(map(line, YAKU), 160, gap=4)]


class YakuDialog(Dialog):
    name = "yaku"
    widest = 640
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, yaku_id: str) -> None:
        super().__init__(host)
        self._id = yaku_id

    def content(self) -> Widget:
        entry = YAKU[self._id]
        return Column(
            Label(_(entry.name), Type.HEADING),
            Label(points_text(self._id), Type.STRONG, GOLD),
            Label(rule_text(self._id)),
            picture(laid_out(entry.sets, self.host.look), 84, widest=56),
            Row(Icon("hint", 18, GOLD), note(_(entry.tip))),
            gap=6,
        )

    def footer(self) -> Widget:
        return self.close_button()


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
