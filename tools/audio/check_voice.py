"""Play the voice clips to Whisper and print what it hears: python -m tools.audio.check_voice [ID ...]

Fails if a clip is heard as a rude word. Any other mishearing is marked "doubtful".
"""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import torch
import transformers

from tools.audio.script import FOLDER, LINES, Line

WHISPER_RATE = 16_000
GUESSES = 4
RUDE = re.compile(r"porn|shit|fuck|bitch|cunt|dick|cock|piss|whore|rape|nigg|chink|\b(ass|arse|tits?|cum|sex|homo)\b")


@dataclass(frozen=True)
class Verdict:
    guesses: list[str]  # likeliest first
    right: bool
    rude: bool

    def __str__(self) -> str:
        mark = "RUDE" if self.rude else "ok" if self.right else "doubtful"
        return f"{mark:9}{' | '.join(self.guesses)}"


def letters(text: str) -> str:
    return re.sub(r"\W", "", text.lower())


class Listener:
    """Whisper with no prompt, so it has no hint of what a clip should say."""

    def __init__(self, model: str) -> None:
        torch.set_num_threads(1)
        transformers.logging.set_verbosity_error()
        self.processor = transformers.WhisperProcessor.from_pretrained(model)
        self.model = transformers.WhisperForConditionalGeneration.from_pretrained(model)
        self.start = self.processor.tokenizer.convert_tokens_to_ids(
            ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
        )

    def judge(self, path: Path, line: Line) -> Verdict:
        sound, rate = soundfile.read(path)
        # Whisper tends to drop a consonant that starts on the very first sample.
        sound = np.pad(sound, rate // 4)
        sound = np.fft.irfft(np.fft.rfft(sound), len(sound) * WHISPER_RATE // rate) * WHISPER_RATE / rate
        features = self.processor(sound, sampling_rate=WHISPER_RATE, return_tensors="pt").input_features
        # Whisper's own generate() repeats the best beam; the generic one returns the runners-up too.
        tokens = transformers.GenerationMixin.generate(
            self.model,
            features,
            decoder_input_ids=torch.tensor([self.start]),
            num_beams=GUESSES,
            num_return_sequences=GUESSES,
            max_new_tokens=8,
            early_stopping=True,
        )
        guesses = [text.strip() for text in self.processor.batch_decode(tokens, skip_special_tokens=True)]
        return Verdict(
            guesses,
            right=letters(guesses[0]) in map(letters, line.spellings),
            rude=any(RUDE.search(guess.lower()) for guess in guesses),
        )


def parse_ids(parser: argparse.ArgumentParser, ids: list[str]) -> list[str]:
    if unknown := [name for name in ids if name not in LINES]:
        parser.error(f"no such clip: {', '.join(unknown)}")
    return ids or list(LINES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="clips to check (default: all)")
    parser.add_argument("--model", default="openai/whisper-small")
    args = parser.parse_args()
    ids = parse_ids(parser, args.ids)
    listener = Listener(args.model)
    rude = False
    for name in ids:
        verdict = listener.judge(FOLDER / f"{name}.ogg", LINES[name])
        print(f"{name:18}{verdict}", flush=True)
        rude |= verdict.rude
    return int(rude)


if __name__ == "__main__":
    raise SystemExit(main())
