"""Text into another language and back, by two real translation models."""

import functools
from typing import Any

from callersim.real.store import Cache, digest, identity, pretrained
from callersim.schema.errors import InputError
from callersim.schema.links import RoundTrip, Translator
from callersim.schema.plugins import require
from callersim.schema.spoken import words_of

MOST_WORDS = 200


class RoundTripper:
    """A channel function. The same text always comes back the same."""

    __name__ = "round_trip"

    def __init__(self, settings: RoundTrip) -> None:
        require("mt", "torch", "transformers", "sentencepiece")
        self._cache = Cache(settings.cache)
        self._legs = [(leg, identity(leg.model)) for leg in (settings.there, settings.back)]

    def __call__(self, text: str) -> str:
        if len(text.split()) > MOST_WORDS:
            raise InputError(f"a round trip takes up to {MOST_WORDS} words; split {text!r:.60}")
        is_spoken = text == " ".join(words_of(text))
        for leg, model in self._legs:
            work = functools.partial(_translate, text, leg)
            text = self._cache.get(digest(model, leg.prefix, text), work)
        return " ".join(words_of(text)) if is_spoken else text


def _translate(text: str, leg: Translator) -> str:
    tokenizer, model = _translator(leg.model)
    inputs = tokenizer(leg.prefix + text, return_tensors="pt", truncation=True)
    most = 8 + 2 * inputs["input_ids"].shape[1]
    tokens = model.generate(**inputs, max_new_tokens=most, do_sample=False, num_beams=1)[0]
    return tokenizer.decode(tokens, skip_special_tokens=True).strip()


@functools.cache
def _translator(name: str) -> tuple[Any, Any]:
    import transformers as hub

    return pretrained(hub.AutoTokenizer, name), pretrained(hub.AutoModelForSeq2SeqLM, name).eval()
