"""Sound as samples from -1 to 1 at 16 kHz: a telephone line, noise, and WAV files."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import signal
from scipy.io import wavfile

from callersim.schema.files import replacing

Samples = NDArray[np.float32]

RATE = 16_000

_BAND = signal.butter(8, (300, 3400), "bandpass", fs=RATE, output="sos")
_SILENCE = RATE // 4  # samples, on each side


def resampled(samples: Samples, rate: int) -> Samples:
    return signal.resample_poly(samples, RATE, rate).astype(np.float32)


def over_line(speech: Samples, telephone: bool, snr: float, seed: int) -> Samples:
    """White noise, `snr` decibels below the speech. On a telephone both are cut to its band."""
    padded = np.pad(speech, _SILENCE)
    noise = np.random.default_rng(seed).standard_normal(len(padded))
    if telephone:
        padded, noise = signal.sosfilt(_BAND, [padded, noise])
    power = np.sum(padded**2) / max(len(speech), 1)
    mixed = padded + noise * np.sqrt(power / np.mean(noise**2) / 10 ** (snr / 10))
    return (mixed * 0.9 / max(np.abs(mixed).max(), 0.9)).astype(np.float32)


def write_wav(samples: Samples, path: Path) -> None:
    with replacing(path) as file:
        wavfile.write(file, RATE, (samples * 32767).astype(np.int16))
