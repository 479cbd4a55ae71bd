#!/usr/bin/env python3
"""Records the real game playing a busy round, and checks the mix against the arena's trace.

Each burst is found in the recording by correlating it with the burst's own file.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from dsp import RATE, Wave, band, frames, transform_size
from measure import print_table, read_stereo

BURST = Path(__file__).resolve().parents[2] / "assets" / "audio" / "effects" / "burst.ogg"
TEAM = "+".join(["normal"] * 4)
FRAME_BYTES = 8
TICKS_PER_SECOND = 60
COUNTDOWN_SECONDS = 3
SAME_BURST_SECONDS = 0.12  # the game plays bursts closer together than about this as one


def burst_times(programs: Path, flags: list[str]) -> tuple[Wave, float]:
    """When the simulation bursts balloons, and when the round ends."""
    trace = subprocess.run([programs / "soakabout-arena", "run", "--rounds", "1", "--trace",
                            "--json", *flags], stdout=subprocess.PIPE, check=True).stdout
    ticks = [line for line in map(json.loads, trace.splitlines()) if line["type"] == "tick"]
    wettest = np.array([max((cell["left"] for cell in tick["water"]), default=0) for tick in ticks])
    times = np.flatnonzero(wettest == wettest.max()) / TICKS_PER_SECOND
    return times, len(ticks) / TICKS_PER_SECOND


def record(programs: Path, flags: list[str], seconds: float) -> bytes:
    """SDL's disk driver keeps no time, so it writes to a pipe that is read at a speaker's pace."""
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk",
                   "SDL_DISKAUDIOFILE": "/dev/stdout", "SDL_DISKAUDIODELAY": "0"}
    with tempfile.TemporaryDirectory() as data:
        Path(data, "settings.ini").write_text("music_volume = 100\neffects_volume = 100\n")
        command = [str(programs / "soakabout"), "--data-dir", data, "--window", "640x360", *flags]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as game:
            assert game.stdout
            mix = bytearray(game.stdout.read(FRAME_BYTES))
            start = time.monotonic()
            while len(mix) < frames(seconds) * FRAME_BYTES and game.poll() is None:
                mix += game.stdout.read(512 * FRAME_BYTES)
                time.sleep(max(0, start + len(mix) / FRAME_BYTES / RATE - time.monotonic()))
            game.kill()
    return bytes(mix)


def heard_times(mix: Wave) -> Wave:
    """Only the treble is compared, where a splash is unlike any note."""
    burst = band(read_stereo(BURST)[0], 2000, 8000)
    size = transform_size(mix.shape[1] + len(burst))
    spectrum = np.fft.rfft(band(mix.mean(axis=0), 2000, 8000), size)
    levels = np.fft.irfft(spectrum * np.fft.rfft(burst, size).conj()) / (burst ** 2).sum()
    hits = np.flatnonzero(levels > 0.45) / RATE
    starts: Wave = hits[np.diff(hits, prepend=-1) > 0.05]
    return starts


def distances(times: Wave, others: Wave) -> Wave:
    """From each time to the nearest of the others."""
    nearest: Wave = np.abs(times[:, None] - others).min(axis=1)
    return nearest


def compare(played: Wave, heard: Wave) -> None:
    """The two clocks are lined up on the first burst."""
    heard = heard - heard[0] + played[0]
    apart = played[np.diff(played, prepend=-1) > SAME_BURST_SECONDS]
    errors = distances(apart, heard)
    strays = np.count_nonzero(distances(heard, played) > SAME_BURST_SECONDS)
    print(f"{np.count_nonzero(errors < SAME_BURST_SECONDS)} of {len(apart)} bursts heard,"
          f" and {strays} heard that did not happen; off by {np.median(errors) * 1000:.0f} ms"
          f" at the median and {errors.max() * 1000:.0f} ms at worst")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of soakabout and soakabout-arena")
    parser.add_argument("recording", type=Path, help="the .raw file to write")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    flags = ["--teams", f"{TEAM},{TEAM}", "--set", "start=full", "--map", "village",
             "--seed", options.seed]
    played, seconds = burst_times(options.programs, flags)
    options.recording.write_bytes(record(options.programs, flags, COUNTDOWN_SECONDS + seconds + 1))
    print_table([options.recording])
    compare(played, heard_times(read_stereo(options.recording)))


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as problem:
        sys.exit(f"capture: {problem}")
