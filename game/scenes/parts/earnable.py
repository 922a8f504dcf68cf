"""Something that is earned or not. The eye is told by a picture, and the ear in words."""

from game.ui.language import _
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Row


class Earnable(Row):
    def __init__(self, is_earned: bool, *children: Widget) -> None:
        super().__init__(*children)
        self._is_earned = is_earned

    def words(self) -> str:
        parts = (part.words() for child in self.children for part in child.walk())
        said = _("Earned: {what}") if self._is_earned else _("Not yet earned: {what}")
        return said.format(what=", ".join(filter(None, parts)))
