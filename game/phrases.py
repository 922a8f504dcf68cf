"""English text that is made in one place and translated in another, when it is shown."""


def N_(template: str) -> str:
    """Marks a string for translation and leaves it as it is."""
    return template


class Phrase:
    """A template with its values. As a `str` it is English."""

    def __init__(self, template: str, **values: object) -> None:
        self.template, self.values = template, values

    def __str__(self) -> str:
        return self.template.format(**self.values)
