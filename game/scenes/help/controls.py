"""Help on the controls. The keys and buttons are written from the table of bindings."""

from game.scenes.parts.help_sections import section, tips
from game.scenes.scene import Stage
from game.ui.input.bindings import ASKING, EVERYWHERE, KEYMAPS, WORLD, Keymap, labels_by_meaning
from game.ui.language import _
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Row


def controls(host: Stage) -> list[Widget]:
    touch = tips(
        _("Tap a tile, then one of its partners, which glow blue."),
        _("Double-tap a tile that has just one partner to take both."),
        _("Hold a tile, or click it with the right button, to light its other copies."),
        _("Pinch, or turn the wheel, to zoom. Drag to move about."),
    )
    return [section(_("Finger or mouse"), touch), *_tables(host, KEYMAPS)]


def world_controls(host: Stage) -> list[Widget]:
    touch = tips(
        _("Tap a tile to discard it. A tap during a pause skips it."), _("Hold a tile to light its other copies.")
    )
    return [section(_("Finger or mouse"), touch), *_tables(host, (WORLD, EVERYWHERE, ASKING))]


def _tables(host: Stage, keymaps: tuple[Keymap, ...]) -> list[Widget]:
    def table(keymap: Keymap, make: str | None) -> Widget | None:
        labels = labels_by_meaning(keymap, make)
        rows = (Row(Label(keys, Type.STRONG, GOLD), Label(_(about))) for about, keys in labels.items())
        return Column(note(_(keymap.title)), Grid(rows, 230, gap=12, even=False), gap=4) if labels else None

    devices = {_("Keys"): None, _("Gamepad"): host.pad_make}
    return [section(title, *filter(None, (table(it, make) for it in keymaps))) for title, make in devices.items()]
