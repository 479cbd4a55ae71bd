"""Plays a score on its instruments and mixes the parts."""

from functools import cache

import numpy as np

from drums import DRUMS
from dsp import Wave, band, dice, faded, frames, gain, hertz, layered, loudness, panned
from dsp import reverberation
from instruments import INSTRUMENTS
from score import Score

HURRY_SPEED = 1.22
HURRY_SEMITONES = 1
STRUM_SECONDS = 0.007
RING_SECONDS = 1.5  # for the last notes to die away


@cache
def tone(instrument: str, pitch: int, held: float) -> Wave:
    return INSTRUMENTS[instrument](hertz(pitch), held)


class Performance:
    def __init__(self, score: Score, hurry: bool) -> None:
        self.score = score
        self.hurry = hurry
        self.beat = 60 / score.tempo / (HURRY_SPEED if hurry else 1)
        self.seconds = self.time_of(len(score.bars("chords")))

    def time_of(self, bars: float) -> float:
        """Swing makes the middle of each beat late."""
        beats, within = divmod(bars * self.score.beats, 1)
        middle = 0.5 + self.score.swing
        return (beats + float(np.interp(within, [0, 0.5, 1], [0, middle, 1]))) * self.beat

    def play_part(self, name: str) -> Wave:
        """Each part is brought to its written level by measuring it."""
        part = self.score.parts[name]
        shift = 12 * part.octave + (HURRY_SEMITONES if self.hurry else 0)
        hit = DRUMS[part.instrument]() if part.instrument in DRUMS else None
        touch = dice(name)
        layers = [(0.0, 0.0, np.zeros(frames(self.seconds + RING_SECONDS)))]
        for note in self.score.notes(name):
            start = self.time_of(note.start)
            held = round((self.time_of(note.end) - start) * 0.92, 2)
            force = note.force * touch.uniform(0.9, 1.05)
            waves = [hit] if hit is not None else [
                tone(part.instrument, pitch + shift, held) for pitch in note.pitches]
            layers += [(start + i * STRUM_SECONDS, force, wave) for i, wave in enumerate(waves)]
        track = layered(*layers)[:frames(self.seconds + RING_SECONDS)]
        return track * gain(part.level - loudness(track))

    def play(self) -> Wave:
        """The whole piece, and then its echo."""
        dry = np.zeros((2, frames(self.seconds + RING_SECONDS)))
        into_room = np.zeros(dry.shape[1])
        for name, part in self.score.parts.items():
            if self.hurry or not part.hurry_only:
                track = self.play_part(name)
                dry += panned(track, part.pan)
                into_room += track * part.echo
        mix = reverberation(into_room, self.score.room)
        mix[:, :dry.shape[1]] += dry
        return band(np.pad(mix, ((0, 0), (frames(RING_SECONDS), 0))), 35, 14000)

    def once(self) -> Wave:
        start = frames(RING_SECONDS)
        return faded(self.play()[:, start:start + frames(self.seconds + 0.4)], 0.001, 0.5)

    def loop(self) -> Wave:
        """Whatever rings on past the end is laid over the start, so the loop has no seam."""
        mix, length = self.play(), frames(self.seconds)
        whole = np.pad(mix, ((0, 0), (0, -mix.shape[1] % length)))
        folded: Wave = whole.reshape(2, -1, length).sum(axis=1)
        # The file is cut just before the first beat, where it is quiet and encodes best.
        return np.roll(folded, frames(0.03) - frames(RING_SECONDS), axis=1)
