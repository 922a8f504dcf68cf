"""Speech through the system's screen reader or voice. Finding one can take seconds, so it all happens on a thread."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue


class Speech:
    def __init__(self) -> None:
        self.is_missing = False
        self._lines: SimpleQueue[tuple[str, bool, str]] = SimpleQueue()
        threading.Thread(target=self._run, name="speech", daemon=True).start()

    def say(self, text: str, interrupts: bool, language: str) -> None:
        self._lines.put((text, interrupts, language))

    def _run(self) -> None:
        try:
            say = _open()
            while True:
                say(*self._lines.get())
        except Exception:  # each of the library's back ends fails in a way of its own
            self.is_missing = True


def _open() -> Callable[[str, bool, str], None]:
    import prism

    context = prism.Context()
    backend, languages = context.create_best(), ["en"]

    def choose_voice(language: str) -> None:
        """A screen reader keeps its user's own voice, and refuses this."""
        with suppress(prism.PrismError):
            spoken = [backend.get_voice_language(at).lower().replace("_", "-") for at in range(backend.voices_count)]
            fitting = [at for at, code in enumerate(spoken) if code.partition("-")[0] == language[:2]]
            if fitting:
                backend.voice = fitting[0]

    def say(text: str, interrupts: bool, language: str, _keeps_alive: object = context) -> None:
        if language != languages[-1]:
            languages.append(language)
            choose_voice(language)
        backend.output(text, interrupts)

    return say
