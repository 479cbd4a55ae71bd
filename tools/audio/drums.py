"""The percussion, and the two shapes that most of it and many effects are made of."""

from collections.abc import Callable

import numpy as np

from dsp import Wave, clock, decay, faded, layered, noise, phase_of
from instruments import struck


def thump(start: float, end: float, life: float) -> Wave:
    """A skin whose pitch falls as it settles."""
    t = clock(life * 6)
    pitch = end + (start - end) * decay(t, life / 3)
    return faded(np.sin(phase_of(pitch)) * decay(t, life), 0.001, life)


def hiss(low: float, high: float, life: float, attack: float = 0.001) -> Wave:
    seconds = attack + life * 6
    return faded(noise(seconds, low, high) * decay(clock(seconds), life), attack, life)


def knock(frequency: float, life: float = 0.025) -> Wave:
    """Hollow wood."""
    return struck(frequency, life * 6, [(1, 1, life), (1.58, 0.45, life * 0.6),
                                        (2.7, 0.3, life * 0.35)])


def kick() -> Wave:
    return layered((0, 1, thump(170, 54, 0.065)), (0, 0.1, hiss(900, 3500, 0.005)))


def tom() -> Wave:
    return layered((0, 1, thump(190, 105, 0.075)), (0, 0.4, thump(300, 172, 0.04)),
                   (0, 0.15, hiss(400, 2500, 0.012)))


def snare() -> Wave:
    return layered((0, 0.8, thump(280, 190, 0.028)), (0, 0.7, hiss(1100, 7000, 0.042)))


def brush() -> Wave:
    return layered((0, 0.25, thump(240, 190, 0.025)), (0, 1, hiss(1200, 6000, 0.05, 0.008)))


def clap() -> Wave:
    return layered((0, 0.6, hiss(900, 3200, 0.005)), (0.009, 0.7, hiss(1000, 3000, 0.005)),
                   (0.018, 1, hiss(900, 4000, 0.035)))


def hat() -> Wave:
    return hiss(6000, 11000, 0.015)


def shaker() -> Wave:
    return hiss(4200, 9000, 0.018, 0.014)


def cymbal() -> Wave:
    return layered((0, 1, hiss(3500, 9000, 0.22)), (0, 0.4, hiss(900, 5000, 0.06)))


def jingles(*offsets: float) -> Wave:
    """Small loose bells, which land one after another."""
    modes = [(ratio, 1.0, 0.04) for ratio in (1, 1.13, 1.31, 1.52, 1.77)]
    return layered((0, 1.5, hiss(5000, 10000, 0.03, 0.003)),
                   *((offset, 0.6 ** i, struck(4700 + 370 * i, 0.22, modes))
                     for i, offset in enumerate(offsets)))


def tambourine() -> Wave:
    return jingles(0, 0.007)


def sleigh_bells() -> Wave:
    return jingles(0, 0.014, 0.033, 0.055)


def woodblock() -> Wave:
    return knock(1050, 0.018)


def anvil() -> Wave:
    return struck(1046.5, 0.35, [(1, 1, 0.07), (1.5, 0.5, 0.04), (2.41, 0.6, 0.05),
                                 (3.83, 0.4, 0.03), (5.1, 0.2, 0.015)])


def steam() -> Wave:
    return hiss(2200, 7000, 0.09, 0.06)


DRUMS: dict[str, Callable[[], Wave]] = {drum.__name__: drum for drum in (
    kick, tom, snare, brush, clap, hat, shaker, cymbal, tambourine, sleigh_bells, woodblock,
    anvil, steam)}
