"""Speech through the system's screen reader or voice. Finding one can take seconds, so it all happens on a thread."""

import threading
import time
from contextlib import suppress
from queue import SimpleQueue

_PAUSES = (0.05, 0.5, 1.0, 2.0, 4.0)  # seconds after each failure


class SystemSpeech:
    def __init__(self) -> None:
        self.is_missing = False
        self._lines: SimpleQueue[tuple[str, bool, str]] = SimpleQueue()
        threading.Thread(target=self._run, name="speech", daemon=True).start()

    def say(self, text: str, interrupts: bool, language: str) -> None:
        self._lines.put((text, interrupts, language))

    def _run(self) -> None:
        """Speaks the queued lines. A screen reader that restarts leaves its back end dead, so a failure gets a new one.

        That may be the system's voice, while the reader is still away. Each later line then looks for the reader.
        """
        try:
            first = _Voice()
        except Exception:  # each of the library's back ends fails in a way of its own
            self.is_missing = True
            return
        voice: _Voice | None = first
        while True:
            line = self._lines.get()
            for pause in _PAUSES:
                try:
                    if voice is None or voice.name != first.name:
                        best = _Voice()
                        voice = voice if voice and voice.name == best.name else best
                    voice.say(*line)
                    break
                except Exception:
                    voice = None
                    time.sleep(pause)
                    while not self._lines.empty():  # only the latest is still worth saying
                        line = self._lines.get()


class _Voice:
    def __init__(self) -> None:
        import prism

        self._context = prism.Context()  # the back end lasts only as long as this does
        self._backend = self._context.create_best()
        self.name: str = self._backend.name
        self._refusal = prism.PrismError
        self._language = "en"

    def say(self, text: str, interrupts: bool, language: str) -> None:
        if language != self._language:
            self._language = language
            with suppress(self._refusal):  # a screen reader keeps its user's own voice
                self._choose_voice()
        self._backend.output(text, interrupts)

    def _choose_voice(self) -> None:
        backend = self._backend
        spoken = [backend.get_voice_language(at).lower().replace("_", "-") for at in range(backend.voices_count)]
        fitting = [at for at, code in enumerate(spoken) if code.partition("-")[0] == self._language[:2]]
        if fitting:
            backend.voice = fitting[0]
