"""Record the voice clips into assets/voice: python -m tools.audio.voice [ID ...]

Piper says a line differently each time, so each is retaken until Whisper hears it right.
"""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

from tools.audio.check_voice import Listener, letters, parse_ids
from tools.audio.samples import Samples, fade, gain, level, save
from tools.audio.script import FOLDER, LINES, Line

VOICES = "rhasspy/piper-voices"
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE = 22_050
LOUDNESS_DB = -18.0
# Lengths to try in turn: some words come out clearer slow, others fast.
PACES = (1.15, 1.0, 1.3, 1.05, 0.95)


def load_voice(seed: int) -> PiperVoice:
    onnxruntime.set_seed(seed)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = json.loads(Path(hf_hub_download(VOICES, f"{VOICE}.json")).read_text(encoding="utf-8"))
    session = onnxruntime.InferenceSession(hf_hub_download(VOICES, VOICE), options)
    return PiperVoice(session=session, config=PiperConfig.from_dict(config))


def trim(sound: Samples) -> Samples:
    """Cut the silence off both ends, with a margin for soft consonants."""
    window = RATE // 100
    power = np.convolve(sound**2, np.ones(window), "same")
    heard = np.flatnonzero(power > power.max() * gain(-46) ** 2)
    return fade(sound[max(heard[0] - window, 0) : heard[-1] + 4 * window], RATE, 0.005, 0.03)


def drop_lead_in(sound: Samples) -> Samples:
    """Cut at the quietest moment after the opening vowel, where the mouth closes for the consonant."""
    window = RATE // 100
    power = np.convolve(sound**2, np.ones(window), "same")
    vowel = int(np.argmax(power[: round(0.125 * RATE)]))
    return trim(sound[vowel + int(np.argmin(power[vowel : round(0.3 * RATE)])) :])


def speak(voice: PiperVoice, line: Line, take: int) -> Samples:
    lead_in = "ɐ " if line.lead_in else ""
    text = f"[[{lead_in}{line.phonemes[take % len(line.phonemes)]}.]]" if line.phonemes else f"{line.name}."
    config = SynthesisConfig(length_scale=PACES[take % len(PACES)], noise_scale=0.5)
    sound = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text, config)]).astype(np.float64)
    sound = trim(sound - sound.mean())
    return level(drop_lead_in(sound) if line.lead_in else sound, RATE, LOUDNESS_DB)


def record(voice: PiperVoice, listener: Listener, name: str, takes: int) -> bytes:
    """The first take that is heard right, or else the one with most right guesses among the runners-up."""
    line = LINES[name]
    doubtful: list[tuple[int, bytes]] = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "take.ogg"
        for take in range(takes):
            # Judged after encoding, as the player will hear it.
            save(path, speak(voice, line, take), RATE, compression=0.5)
            verdict = listener.judge(path, line)
            print(f"{name:18}{take + 1:<3}{verdict}", flush=True)
            if verdict.rude:
                continue
            if verdict.right:
                return path.read_bytes()
            votes = sum(letters(guess) in map(letters, line.spellings) for guess in verdict.guesses)
            doubtful.append((votes, path.read_bytes()))
    if not doubtful:
        raise SystemExit(f"{name}: no usable take; try other phonemes or another --seed")
    return max(doubtful, key=lambda entry: entry[0])[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="clips to record (default: all)")
    parser.add_argument("--takes", type=int, default=10, help="most takes of one line")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--model", default="openai/whisper-base", help="the recogniser that picks the take")
    args = parser.parse_args()
    ids = parse_ids(parser, args.ids)
    voice = load_voice(args.seed)
    listener = Listener(args.model)
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in ids:
        (FOLDER / f"{name}.ogg").write_bytes(record(voice, listener, name, args.takes))


if __name__ == "__main__":
    main()
