"""Oscillators, envelopes, filters and meters.

A mono wave is an array of samples; a stereo one has a row for each side. Times are in seconds.
"""

import zlib
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44100
HIGHEST_PARTIAL = 12000.0


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def hertz(midi_note: float) -> float:
    return float(440 * 2 ** ((midi_note - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def dice(seed: str) -> np.random.RandomState:
    """NumPy keeps this generator's sequence the same in every release."""
    return np.random.RandomState(zlib.crc32(seed.encode()))


def decay(t: Wave, time_constant: float) -> Wave:
    result: Wave = np.exp(-t / time_constant)
    return result


def glide(seconds: float, *points: float) -> Wave:
    """A curve through evenly spaced positive values, moving by ratios as pitch does."""
    t = np.linspace(0, len(points) - 1, frames(seconds))
    return np.exp(np.interp(t, np.arange(len(points)), np.log(points)))


def wobble(t: Wave, rate: float, depth: float | Wave) -> Wave:
    """A factor that swings about 1, for vibrato and tremolo."""
    result: Wave = 1 + depth * np.sin(2 * np.pi * rate * t)
    return result


def phase_of(frequency: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(frequency) / RATE


def partials(frequency: Wave, recipe: Iterable[tuple[float, float | Wave]]) -> Wave:
    """Adds up sines, each given as its ratio to the frequency and its level or envelope."""
    phase = phase_of(frequency)
    wave = np.zeros_like(phase)
    for ratio, level in recipe:
        if ratio * frequency.max() < HIGHEST_PARTIAL:
            wave += level * np.sin(ratio * phase)
    return wave


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Eases both ends to zero."""
    t = np.arange(wave.shape[-1]) / RATE
    ramp = np.minimum(1, t / attack) * np.minimum(1, (t[-1] - t) / release)
    result: Wave = wave * np.sin(ramp * np.pi / 2) ** 2
    return result


def transform_size(length: int) -> int:
    return 1 << (length - 1).bit_length()


def filtered(wave: Wave, response: Callable[[Wave], Wave]) -> Wave:
    """Scales each frequency by the response, leaving its phase alone."""
    length = wave.shape[-1]
    size = transform_size(length + 2048)
    curve = response(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3))
    return np.fft.irfft(np.fft.rfft(wave, size) * curve, size)[..., :length]


def band(wave: Wave, low: float, high: float) -> Wave:
    """Rolls off at 12 dB an octave outside the band."""
    return filtered(wave, lambda f: 1 / np.sqrt((1 + (low / f) ** 4) * (1 + (f / high) ** 4)))


def noise(seconds: float, low: float, high: float) -> Wave:
    """A band of noise, about as loud as a full sine."""
    white = dice(f"{seconds} {low} {high}").standard_normal(frames(seconds))
    wave = band(band(white, low, high), low, high)
    return wave * 0.6 / float(wave.std())


def swept_noise(centre: Wave, width: float) -> Wave:
    """Noise whose pitch follows a curve: a slow rumble, shifted up to the centre."""
    result: Wave = noise(len(centre) / RATE, 10, width) * np.sin(phase_of(centre))
    return result


def layered(*layers: tuple[float, float, Wave]) -> Wave:
    """Mixes mono waves, each given as its start, its level and itself."""
    mix = np.zeros(max(frames(start) + len(wave) for start, _, wave in layers))
    for start, level, wave in layers:
        mix[frames(start):frames(start) + len(wave)] += level * wave
    return mix


def panned(wave: Wave, pan: float) -> Wave:
    """From -1, left, to 1, right, at the same power everywhere."""
    angle = (pan + 1) * np.pi / 4
    return np.stack([wave * np.cos(angle), wave * np.sin(angle)])


def reverberation(wave: Wave, seconds: float) -> Wave:
    """The stereo echo alone of a mono wave, in a room that rings for so long."""
    t = clock(seconds)
    scatter = dice("room").standard_normal((2, len(t)))
    room = (band(scatter, 250, 2000) * decay(t, seconds / 7)
            + band(scatter, 2000, 6000) * decay(t, seconds / 14) * 0.6)
    room = faded(room, 0.03, 0.05)
    room /= np.sqrt((room ** 2).sum() / 2) * 2
    length = len(wave) + len(t)
    size = transform_size(length)
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size), size)[:, :length]


def ear_response(f: Wave) -> Wave:
    """Close to the K-weighting of broadcast loudness meters."""
    shelf = np.sqrt((1 + 2.51 * (f / 1680) ** 4) / (1 + (f / 1680) ** 4))
    result: Wave = shelf * f ** 2 / (f ** 2 + 38 ** 2)
    return result


def window_powers(wave: Wave, seconds: float) -> Wave:
    """The power that the ear hears, of all sides together, in overlapping windows."""
    size = frames(seconds)
    power = (np.atleast_2d(filtered(wave, ear_response)) ** 2).sum(axis=0)
    energy = np.cumsum(np.pad(power, (1, size)))
    result: Wave = (energy[size:] - energy[:-size])[:len(power):size // 8] / size
    return result


def lufs(power: float) -> float:
    return float(10 * np.log10(power + 1e-12) - 0.691)


def loudness(wave: Wave) -> float:
    """Over the whole wave, leaving out its rests, in LUFS."""
    powers = window_powers(wave, 0.4)
    return lufs(float(powers[powers >= powers.mean() / 10].mean()))


def peak_loudness(wave: Wave) -> float:
    """Of the loudest fifth of a second, in LUFS."""
    return lufs(float(window_powers(wave, 0.2).max()))
