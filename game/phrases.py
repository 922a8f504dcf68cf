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


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def quoted(text: str) -> str:
    """Text from outside, fit for a message of one line."""
    return repr(shortened(text, 40))
