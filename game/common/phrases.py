"""English text that is made in one place and translated in another, when it is shown."""

from datetime import date


def N_(template: str) -> str:
    """Marks a string for translation and leaves it as it is."""
    return template


class Phrase:
    """Holds a template with its values. As a `str` it is English."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class Plural(Phrase):
    """Its form goes by its `count`."""

    def __init__(self, one: str, several: str, count: int) -> None:
        super().__init__(one if count == 1 else several, count=count)
        self.forms = one, several
        self.count = count


class Oriented(Phrase):
    """Holds a phrase that reads differently in an upright window."""

    def __init__(self, wide: Phrase, upright: Phrase) -> None:
        super().__init__(wide.template, **wide.values)
        self.upright = upright


class Amount(int):
    """Marks a number to be written with the language's own thousands separator."""


class Duration(float):
    """Marks seconds to be written as a clock shows them."""


class ExactDuration(Duration):
    """Marks seconds to be written with tenths, for where two times are compared."""


Words = Phrase | str | Amount | Duration | date  # a plain string is never translated


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def quoted(text: str) -> str:
    """Returns text from outside, quoted and shortened to fit a message of one line."""
    return repr(shortened(text, 40))
