#!/usr/bin/env python3
"""Prints the length, loudness, peak and loop seam of OGG files, or of a mix captured as .raw."""

import argparse
import subprocess
import sys
from pathlib import Path

import numpy as np

from dsp import RATE, Wave, band, frames, loudness, peak_loudness


def read_stereo(path: Path) -> Wave:
    kind = ["-t", "f32", "-r", str(RATE), "-c", "2"]
    data = path.read_bytes() if path.suffix == ".raw" else subprocess.run(
        ["sox", str(path), *kind, "-"], stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(data, np.float32).reshape(-1, 2).T.astype(np.float64)


def decibels(level: float) -> float:
    return float(20 * np.log10(level + 1e-9))


def seam(wave: Wave) -> float:
    """The treble's peak where the end meets the start, against the 20 ms on each side, in dB.

    A click stands out above 0.
    """
    middle, near, width = frames(0.1), frames(0.02), 10
    joined = np.hstack([wave[:, -middle:], wave[:, :middle]])
    treble = np.abs(band(band(joined, 3000, RATE), 3000, RATE)).max(axis=0)
    around = treble[middle - near:middle + near]
    joint = slice(near - width, near + width)
    return decibels(around[joint].max()) - decibels(np.delete(around, joint).max())


def print_table(paths: list[Path]) -> None:
    print(f"{'file':20} seconds   LUFS  loudest  peak dB  clipped  seam dB")
    for path in paths:
        wave = read_stereo(path)
        size = np.abs(wave)
        print(f"{path.stem:20} {wave.shape[1] / RATE:7.2f} {loudness(wave):6.1f}"
              f" {peak_loudness(wave):8.1f} {decibels(size.max()):8.1f}"
              f" {np.count_nonzero(size >= 0.999):8} {seam(wave):8.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    print_table(parser.parse_args().files)


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError, subprocess.CalledProcessError) as problem:
        sys.exit(f"measure: {problem}")
