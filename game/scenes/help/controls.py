"""Help on the controls. The keys are written from the table of bindings."""

from game.scenes.help.parts import section, tips
from game.ui.bindings import KEYMAPS, Keymap, key_label
from game.ui.boxes import Column, Grid, Row
from game.ui.language import _
from game.ui.style import GOLD, Look, Type
from game.ui.widgets import Label, Widget, note


def controls(_look: Look) -> list[Widget]:
    touch = tips(
        _("Tap a tile, then one of its partners, which glow blue."),
        _("Double-tap a tile that has just one partner to take both."),
        _("Hold a tile to light its other copies."),
        _("Pinch, or turn the wheel, to zoom. Drag to move about."),
    )
    keys = [Column(note(_(keymap.title)), key_table(keymap), gap=4) for keymap in KEYMAPS]
    return [section(_("Finger or mouse"), touch), section(_("Keys"), *keys)]


def key_table(keymap: Keymap) -> Widget:
    keys: dict[str, list[str]] = {}
    for binding in keymap.bindings:
        if binding.about:
            keys.setdefault(binding.about, []).append(key_label(binding.intent))
    rows = (Row(Label(" ".join(labels), Type.STRONG, GOLD), Label(_(about))) for about, labels in keys.items())
    return Grid(rows, 230, gap=4, even=False)
