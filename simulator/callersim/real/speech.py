"""Words to speech with Piper, over a line, and back to words with a real recogniser."""

import functools
import re
from pathlib import Path
from typing import Any

import numpy as np

from callersim.channels.plugin import Chance, Recorded
from callersim.real.audio import RATE, Samples, over_line, resampled, write_wav
from callersim.real.store import Cache, digest, identity, loading, pretrained
from callersim.schema.errors import InputError
from callersim.schema.links import BY_THE_BOT, Speech
from callersim.schema.plugins import require
from callersim.schema.spoken import words_of

TAKES = 8  # of each utterance by each kind of speaker, so that the cache is hit
MOST_WORDS = 60  # are spoken at once: Whisper hears 30 s

_PACES = (1.0, 0.88, 1.12)
_VOICES = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")


class SpokenLine:
    """A channel function. Each caller keeps one voice and one pace."""

    __name__ = "speech"

    def __init__(self, settings: Speech) -> None:
        self._is_for_a_bot = settings.recogniser == BY_THE_BOT
        require("speech", "piper", "huggingface_hub")
        if not self._is_for_a_bot:
            require("speech", "torch", "transformers")
        self._settings, self._cache = settings, Cache(settings.cache)
        usual = self._cache.folder / "audio" if self._is_for_a_bot else None
        self._kept_in = Path(settings.keep) if settings.keep else usual
        self._identities = {n: identity(n) for n in (*settings.voices, settings.recogniser)}

    def __call__(self, text: str, rng: Chance) -> list[tuple[str, float]]:
        settings = self._settings
        kind, place = divmod(rng.speaker, len(settings.voices))
        voice, pace = settings.voices[place], _PACES[kind % len(_PACES)]
        line = settings.telephone, settings.snr
        name = digest(self._identities[voice], pace, *line, text, rng.randrange(TAKES))

        @functools.cache
        def sound() -> Samples:
            return over_line(_speak(text, voice, pace), *line, int(name, 16))

        heard, confidence = text, 1.0
        if not self._is_for_a_bot:
            heard, confidence = self._cache.get(
                digest(name, self._identities[settings.recogniser]),
                lambda: _recognise(sound(), settings.recogniser),
            )
        if self._kept_in:
            path = (self._kept_in / f"{name}.wav").absolute()
            if not path.exists():
                write_wav(sound(), path)
            heard = Recorded(heard, str(path))
        return [(heard, confidence)]


def _speak(text: str, voice: str, pace: float) -> Samples:
    from piper import SynthesisConfig

    if len(text.split()) > MOST_WORDS:
        raise InputError(f"real speech takes up to {MOST_WORDS} words at once; split {text!r:.60}")
    steady = SynthesisConfig(length_scale=pace, noise_scale=0.0, noise_w_scale=0.0)
    plain = text.replace("[[", "").replace("]]", "")  # Piper reads phonemes between these
    chunks = _voice(voice).synthesize(plain, steady)
    parts = [resampled(chunk.audio_float_array, chunk.sample_rate) for chunk in chunks]
    return np.concatenate([np.zeros(0, np.float32), *parts])


@functools.cache
def _voice(name: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    if Path(name).exists():
        with loading(name):
            return PiperVoice.load(min(Path(name).glob("*.onnx"), default=name))
    if not (parts := _VOICE_NAME.fullmatch(name)):
        raise InputError(f"the voice {name!r} must be an .onnx file, or as en_US-ljspeech-medium")
    locale, language, person, quality = parts.groups()
    model = f"{language}/{locale}/{person}/{quality}/{name}.onnx"
    with loading(name, f"{_VOICES} {model} {model}.json"):
        return PiperVoice.load(*(hf_hub_download(_VOICES, f) for f in (model, f"{model}.json")))


def _recognise(samples: Samples, name: str) -> tuple[str, float]:
    """The text, and the geometric mean of its tokens' probabilities."""
    import torch

    processor, model = _recogniser(name)
    inputs = processor(samples, sampling_rate=RATE, return_tensors="pt")
    with torch.inference_mode():
        if model.config.is_encoder_decoder:
            spoken = getattr(model.generation_config, "is_multilingual", False)
            made = model.generate(
                **inputs,
                **({"language": "en", "task": "transcribe"} if spoken else {}),
                max_new_tokens=8 + 6 * len(samples) // RATE,  # in noise it can run on and on
                return_dict_in_generate=True,
                output_scores=True,
            )
            tokens, scores = made.sequences[0], torch.cat(made.scores)
        else:
            scores = model(**inputs).logits[0]
            tokens = scores.argmax(-1)
        confidence = scores.log_softmax(-1).max(-1).values.mean().exp().item()
    text = processor.decode(tokens, skip_special_tokens=model.config.is_encoder_decoder)
    words = words_of(re.sub(r"\[[^]]*\]|\([^)]*\)", " ", text))  # "[music]" is no speech
    return " ".join(words), round(confidence, 4)


@functools.cache
def _recogniser(name: str) -> tuple[Any, Any]:
    import transformers as hub

    is_generative = pretrained(hub.AutoConfig, name).is_encoder_decoder
    kind = hub.AutoModelForSpeechSeq2Seq if is_generative else hub.AutoModelForCTC
    return pretrained(hub.AutoProcessor, name), pretrained(kind, name).eval()
