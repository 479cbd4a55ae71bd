"""Reads a score, whose notation docs/dev/audio.md describes, into timed notes."""

import re
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

from drums import DRUMS
from instruments import INSTRUMENTS

Bar = list[str]
Section = dict[str, list[Bar]]

SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
DRUM_FORCES = {"X": 1.0, "x": 0.65, "o": 0.35}


class ScoreError(Exception):
    """A mistake in a score, with its place."""


@dataclass
class Part:
    instrument: str
    level: float  # in decibels, against the melody
    pan: float
    echo: float
    octave: int
    hurry_only: bool


@dataclass
class Note:
    start: float  # in bars
    end: float
    pitches: list[int]  # MIDI numbers; none for a drum
    force: float


@dataclass
class Score:
    tempo: float = 120
    beats: float = 4
    swing: float = 0
    room: float = 1
    form: list[str] = field(default_factory=list)
    parts: dict[str, Part] = field(default_factory=dict)
    chords: dict[str, list[int]] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)

    def bars(self, line: str) -> list[Bar]:
        """A part's bars, or the chords', through the whole form. A short line repeats."""
        bars: list[Bar] = []
        for name in self.form:
            section = self.sections[name]
            bars += islice(cycle(section.get(line, [["."]])), len(section["chords"]))
        return bars

    def notes(self, part: str) -> list[Note]:
        notes: list[Note] = []
        is_drum = self.parts[part].instrument in DRUMS
        for number, (bar, chords) in enumerate(zip(self.bars(part), self.bars("chords"))):
            for step, sign in enumerate(bar):
                start, end = number + step / len(bar), number + (step + 1) / len(bar)
                if sign == "-":
                    notes[-1].end = end
                elif sign != "." and is_drum:
                    notes.append(Note(start, end, [], DRUM_FORCES[sign]))
                elif sign != ".":
                    chord = self.chords[chords[step * len(chords) // len(bar)]]
                    notes.append(Note(start, end, pitches_of(sign, chord), 0.85 if step else 1))
        return notes


def pitch_of(name: str) -> int:
    match = re.fullmatch(r"([a-g])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"'{name}' is not a note such as c4, f#5 or bb3")
    letter, accidental, octave = match.groups()
    return SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) + 1)


def pitches_of(sign: str, chord: list[int]) -> list[int]:
    if sign == "*":
        return chord
    if sign.isdigit():
        octave, index = divmod(int(sign) - 1, len(chord))
        return [chord[index] + 12 * octave]
    return [pitch_of(sign)]


def read_part(words: list[str]) -> Part:
    instrument, level, pan, echo, octave, *rest = words
    if instrument not in INSTRUMENTS and instrument not in DRUMS:
        raise ValueError(f"'{instrument}' is not one of {', '.join([*INSTRUMENTS, *DRUMS])}")
    return Part(instrument, float(level), float(pan), float(echo), int(octave), rest == ["hurry"])


def read_bar(text: str) -> Bar:
    """Signs of one character need no spaces between them."""
    return list(text.strip()) if re.fullmatch(r" *[-.*1-9Xxo]+ *", text) else text.split()


def read_bars(score: Score, section: Section, line: str) -> None:
    head, *texts = line.rstrip("|").split("|")
    name, *rest = head.split()
    if name != "chords" and name not in score.parts:
        raise ValueError(f"there is no part '{name}'")
    if rest[:1] == ["as"]:
        section[name] = section[rest[1]]
        return
    kept = list(islice(cycle(section[name]), int(rest[0]) - 1)) if rest else []
    section[name] = kept + [read_bar(text) for text in texts]


def read_line(score: Score, line: str) -> None:
    kind, *words = line.split()
    if kind.startswith("["):
        name, _, parent = line.strip("[]").partition(" like ")
        score.sections[name] = dict(score.sections[parent]) if parent else {}
    elif score.sections:
        read_bars(score, list(score.sections.values())[-1], line)
    elif kind == "part":
        score.parts[words[0]] = read_part(words[1:])
    elif kind == "chord":
        score.chords[words[0]] = [pitch_of(word) for word in words[1:]]
    elif kind == "form":
        score.form = words
    elif kind in ("tempo", "beats", "swing", "room"):
        setattr(score, kind, float(words[0]))
    else:
        raise ValueError(f"'{kind}' is not one of tempo, beats, swing, room, form, part, chord")


def read_score(path: Path) -> Score:
    score = Score()
    place = str(path)
    try:
        for number, text in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            place = f"{path}:{number}"
            if line := text.partition(";")[0].strip():
                read_line(score, line)
        for part in score.parts:
            place = f"{path}: part {part}"
            if not score.notes(part):
                raise ValueError("it plays in no section of the form")
    except KeyError as error:
        raise ScoreError(f"{place}: {error} is not defined") from error
    except (ValueError, IndexError) as error:
        raise ScoreError(f"{place}: {error}") from error
    return score
