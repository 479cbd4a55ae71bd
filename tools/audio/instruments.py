"""The pitched instruments. Each makes one note from its frequency and how long it is held."""

from collections.abc import Callable

import numpy as np

from dsp import Wave, clock, decay, faded, noise, partials, phase_of, wobble

Instrument = Callable[[float, float], Wave]


def struck(frequency: float, seconds: float, modes: list[tuple[float, float, float]]) -> Wave:
    """A body that rings in modes, each given as its ratio, level and time constant."""
    t = clock(seconds)
    recipe = [(ratio, level * decay(t, life)) for ratio, level, life in modes]
    return faded(partials(np.full_like(t, frequency), recipe), 0.002, min(0.12, seconds / 3))


def plucked(frequency: float, seconds: float, life: float, place: float, dullness: float) -> Wave:
    """A string plucked at a place along its length. Its upper harmonics die first."""
    return struck(frequency, seconds, [
        (n * (1 + 0.0001 * n * n), np.sin(np.pi * n * place) / n ** dullness, life / n ** 0.8)
        for n in range(1, 15)])


def sung(frequency: float, t: Wave, vibrato: float, scoop: float) -> Wave:
    """A player's pitch: it slides up into the note, and vibrato grows as the note is held."""
    depth = vibrato * np.clip((t - 0.12) / 0.25, 0, 1)
    return frequency * wobble(t, 5.4, depth) * (1 - scoop * decay(t, 0.02))


def marimba(frequency: float, held: float) -> Wave:
    life = 0.2 * (440 / frequency) ** 0.4
    return struck(frequency, min(held + 0.3, 1), [(1, 1, life), (4, 0.35, life / 4),
                                                  (9.9, 0.1, 0.012)])


def vibraphone(frequency: float, held: float) -> Wave:
    wave = struck(frequency, held + 0.2, [(1, 1, 0.9), (2, 0.08, 0.4), (4, 0.3, 0.2),
                                          (10, 0.06, 0.03)])
    return wave * wobble(clock(held + 0.2), 4.8, 0.18)


def celesta(frequency: float, held: float) -> Wave:
    return struck(frequency, held + 0.35, [(1, 1, 0.5), (1.003, 0.25, 0.6), (2, 0.22, 0.25),
                                           (3, 0.08, 0.12), (5.4, 0.1, 0.04)])


def glockenspiel(frequency: float, held: float) -> Wave:
    return struck(frequency, held + 0.3, [(1, 1, 0.28), (2.76, 0.18, 0.07), (5.4, 0.08, 0.025)])


def steel_pan(frequency: float, held: float) -> Wave:
    t = clock(held + 0.3)
    bloom = 1 - decay(t, 0.02)
    return faded(partials(frequency * (1 + 0.006 * decay(t, 0.03)), [
        (1, decay(t, 0.3)), (2.004, 0.8 * bloom * decay(t, 0.2)),
        (3.01, 0.35 * bloom * decay(t, 0.12)), (4.03, 0.14 * decay(t, 0.07)),
        (5.2, 0.08 * decay(t, 0.02))]), 0.003, 0.12)


def ukulele(frequency: float, held: float) -> Wave:
    return plucked(frequency, held + 0.06, 0.35, 0.22, 1.3)


def guitar(frequency: float, held: float) -> Wave:
    return plucked(frequency, held + 0.1, 0.6, 0.14, 1.2)


def harp(frequency: float, held: float) -> Wave:
    return plucked(frequency, held + 0.35, 0.45, 0.36, 1.7)


def clavinet(frequency: float, held: float) -> Wave:
    return plucked(frequency, held + 0.02, 0.3, 0.09, 1.0)


def upright_bass(frequency: float, held: float) -> Wave:
    """Rich in low harmonics, which are all that a laptop's speakers can play of it."""
    return plucked(frequency, held + 0.04, 0.5, 0.17, 1.25)


def ocarina(frequency: float, held: float) -> Wave:
    t = clock(held + 0.03)
    tone = partials(sung(frequency, t, 0.006, 0.02), [(1, 1), (2, 0.12), (3, 0.13), (5, 0.02)])
    breath = noise(held + 0.03, frequency, frequency * 4) * (0.015 + 0.1 * decay(t, 0.025))
    return faded((tone + breath) * (0.75 + 0.25 * decay(t, 0.1)), 0.018, 0.06)


def flute(frequency: float, held: float) -> Wave:
    t = clock(held + 0.06)
    tone = partials(sung(frequency, t, 0.006, 0.008), [(1, 1), (2, 0.36), (3, 0.14), (4, 0.05)])
    breath = noise(held + 0.06, frequency * 2, 5000) * (0.015 + 0.05 * decay(t, 0.04))
    return faded((tone + breath) * wobble(t, 5.4, 0.06), 0.04, 0.09)


def clarinet(frequency: float, held: float) -> Wave:
    t = clock(held + 0.03)
    return faded(partials(sung(frequency, t, 0.003, 0.01), [
        (1, 1), (2, 0.05), (3, 0.5), (4, 0.07), (5, 0.22), (7, 0.07)]), 0.03, 0.07)


def accordion(frequency: float, held: float) -> Wave:
    """Two reeds a little out of tune with each other."""
    t = clock(held + 0.01)
    reed = [(n, (1 if n % 2 else 0.6) / n / (1 + (n * frequency / 3500) ** 2))
            for n in range(1, 13)]
    wave = (partials(np.full_like(t, frequency - 1), reed)
            + 0.5 * partials(np.full_like(t, frequency + 2.2), reed))
    return faded(wave * (0.75 + 0.25 * decay(t, 0.08)), 0.018, 0.05)


def brass(frequency: float, held: float) -> Wave:
    """It brightens as it gets louder. Low down, it is a tuba."""
    t = clock(held + 0.03)
    force = (1 - decay(t, 0.014)) * (0.66 + 0.2 * decay(t, 0.12))
    recipe = [(n, force ** n / n ** 0.5) for n in range(1, 13)]
    return faded(partials(sung(frequency, t, 0.004, 0.02), recipe), 0.008, 0.06)


def strings(frequency: float, held: float) -> Wave:
    t = clock(held + 0.2)
    bowed = [(n, 1 / n ** 1.5) for n in range(1, 9)]
    players = [level * partials(frequency * tuning * wobble(t, rate, 0.002), bowed)
               for tuning, rate, level in ((0.996, 4.7, 0.6), (1, 5.3, 1), (1.0045, 5.9, 0.6))]
    return faded(np.sum(players, axis=0), 0.18, 0.28)


def square_lead(frequency: float, held: float) -> Wave:
    t = clock(held + 0.03)
    width = 0.36 * wobble(t, 1.7, 0.25)
    cutoff = 1800 + 3000 * decay(t, 0.07)
    recipe = [(n, np.sin(np.pi * n * width) / n / (1 + (n * frequency / cutoff) ** 2))
              for n in range(1, 15)]
    wave = partials(sung(frequency, t, 0.008, 0.015), recipe)
    return faded(wave * (0.7 + 0.3 * decay(t, 0.08)), 0.004, 0.045)


def synth_bass(frequency: float, held: float) -> Wave:
    t = clock(held + 0.01)
    phase = phase_of(np.full_like(t, frequency))
    bite = 1.2 + 3 * decay(t, 0.06)
    return faded(np.sin(phase + bite * np.sin(phase)) * decay(t, 0.5), 0.003, 0.03)


INSTRUMENTS: dict[str, Instrument] = {instrument.__name__: instrument for instrument in (
    marimba, vibraphone, celesta, glockenspiel, steel_pan, ukulele, guitar, harp, clavinet,
    upright_bass, ocarina, flute, clarinet, accordion, brass, strings, square_lead, synth_bass)}
