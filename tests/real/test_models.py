"""Real speech and translation. `make test-real` installs the extras, and sets CALLERSIM_REAL."""

import os
import wave
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import signal
from support import PIZZA, turns_of

import callersim
from callersim import RoundTrip, Speech, Translator

pytestmark = [
    pytest.mark.skipif(not os.environ.get("CALLERSIM_REAL"), reason="see make test-real"),
    pytest.mark.filterwarnings("default"),
]
TINY = Speech(recogniser="openai/whisper-tiny")
LINES = [
    "i would like a large pizza please",
    "what time does the next train leave",
    "my number is two five seven",
    "can you send it to my home address",
    "i have had a headache since monday",
]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CALLERSIM_CACHE", str(tmp_path / "cache"))


def wer_of(channel):
    return callersim.score_channel(LINES, callersim.corrupt(LINES, channel=channel)).wer


def samples_of(path):
    with wave.open(str(path)) as sound:
        assert (sound.getframerate(), sound.getnchannels()) == (16_000, 1)
        return np.frombuffer(sound.readframes(sound.getnframes()), np.int16).astype(float)


@pytest.mark.parametrize("recogniser", ["openai/whisper-tiny", "facebook/wav2vec2-base-960h"])
def test_a_real_recogniser_hears_worse_and_less_surely_in_more_noise(recogniser):
    quiet, loud = (Speech(recogniser=recogniser, snr=snr) for snr in (40, 0))
    assert wer_of(quiet) < 0.25 < wer_of(loud)
    sure, unsure = ([h[0][1] for h in callersim.n_best(LINES, channel=c)] for c in (quiet, loud))
    assert np.mean(sure) > np.mean(unsure)


def test_results_repeat_and_come_from_the_cache(tmp_path, monkeypatch):
    noisy = replace(TINY, snr=5)
    first = list(callersim.n_best(LINES, channel=noisy))
    assert list(callersim.n_best(LINES, channel=replace(noisy, cache=str(tmp_path / "b")))) == first
    monkeypatch.setattr("callersim.real.speech._speak", None)
    assert list(callersim.n_best(LINES, channel=noisy)) == first


def test_kept_audio_has_the_telephone_band_and_the_set_noise(tmp_path):
    channel = Speech(recogniser="bot", snr=10, keep=str(tmp_path / "audio"))
    list(callersim.corrupt(LINES[:1], channel=channel))
    (path,) = (tmp_path / "audio").iterdir()
    samples = samples_of(path)
    noise, both = np.mean(samples[:3500] ** 2), np.mean(samples[4000:-4000] ** 2)
    assert 10 * np.log10(both / noise - 1) == pytest.approx(10, abs=1)
    pitches, power = signal.welch(samples, 16_000)
    assert power[(pitches < 150) | (pitches > 4200)].sum() < 0.002 * power.sum()


def test_a_python_bot_is_handed_each_utterances_audio():
    handed = {}

    def factory():
        def answer(heard):
            handed[heard.audio] = str(heard)
            return "What size?"

        return answer

    channel = Speech(recogniser="bot")
    verdict = callersim.stress(factory, scenario=PIZZA, channel=channel, calls=3, max_turns=4)
    spoken = {t.user.audio: t.user.text for t in turns_of(verdict.calls) if t.user.text}
    assert len(spoken) > 3 and spoken.items() <= handed.items()
    assert all(len(samples_of(path)) > 8000 for path in spoken)
    with pytest.raises(callersim.InputError, match="only to a Python bot"):
        callersim.stress("http://127.0.0.1:1", protocol="rasa", scenario=PIZZA, channel=channel)


def test_models_load_from_folders_that_a_file_names(write, tmp_path):
    import transformers
    from huggingface_hub import hf_hub_download

    for kind in (transformers.AutoProcessor, transformers.AutoModelForSpeechSeq2Seq):
        kind.from_pretrained(TINY.recogniser).save_pretrained(tmp_path / "ears")
    (tmp_path / "voice").mkdir()
    for suffix in (".onnx", ".onnx.json"):
        name = f"en/en_US/ljspeech/medium/en_US-ljspeech-medium{suffix}"
        write(f"voice/v{suffix}", Path(hf_hub_download("rhasspy/piper-voices", name)).read_bytes())
    assert wer_of(write("c.yaml", "speech: {voices: [voice], recogniser: ears, snr: 40}")) < 0.25


def test_a_model_that_cannot_be_loaded_is_named_with_its_mend(write, tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(callersim.InputError, match=r"empty cannot be loaded .*check the folder"):
        wer_of(write("c.yaml", "speech: {recogniser: empty}"))
    with pytest.raises(callersim.InputError, match="hf download rhasspy/piper-voices en/en_US/x/"):
        wer_of(Speech(voices=["en_US-x-low"]))


def test_a_round_trip_keeps_most_of_the_meaning_and_can_follow_a_recogniser():
    trip = RoundTrip(
        there=Translator(model="google-t5/t5-small", prefix="translate English to German: "),
        back=Translator(model="google/flan-t5-small", prefix="translate German to English: "),
    )
    score = callersim.score_channel(LINES, callersim.corrupt(LINES, channel=trip))
    assert 0 < score.wer < 1 and score.cms > 0.3
    settings = {"channel": TINY, "translator": trip, "calls": 1, "max_turns": 4}
    (call,) = callersim.simulate(scenario="clinic", **settings)
    assert any(turn.relay.answer_heard for turn in call.turns)


def test_the_fast_channel_imitates_a_real_recogniser_on_a_scenarios_phrases():
    measured = callersim.imitate(scenario=PIZZA, channel=replace(TINY, snr=10), utterances=100)
    turns = [call.turns[0] for call in measured.calls]
    real = callersim.score_channel([t.user.text for t in turns], [t.heard[0].text for t in turns])
    calls = callersim.simulate(scenario=PIZZA, channel=measured.channel, calls=500)
    # The words keep their own rates, and in calls the hard ones are said again and again.
    assert 0.1 < real.wer == pytest.approx(callersim.summarize(calls).wer, abs=0.1)
