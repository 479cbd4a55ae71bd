#!/usr/bin/env python3
"""Plays the rounds behind docs/dev/figures.md, and prints its tables as Markdown.

Exits with status 1 if a figure is outside its bounds; such a row ends in "out of bounds".
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
ALL_ROUNDER = "frog"
SEEDS_APART = 10_000

Summary = dict[str, Any]


@dataclass(frozen=True)
class Arena:
    program: Path
    rounds: int
    seed: int

    def ask(self, *arguments: str) -> Summary:
        done = subprocess.run(
            [str(self.program), *arguments, "--json"], stdout=subprocess.PIPE, check=True
        )
        summary: Summary = json.loads(done.stdout.splitlines()[-1])
        return summary

    def play(self, seats: Iterable[str], *flags: str) -> Summary:
        return self.ask(
            "run", "--teams", ",".join(seats), "--rounds", str(self.rounds),
            "--seed", str(self.seed), *flags,
        )


@dataclass(frozen=True)
class Row:
    cells: list[str]
    is_within_bounds: bool


def decided_share(wins: int, summary: Summary) -> float:
    return wins / max(int(summary["rounds"] - summary["draws"]), 1)


def spawn_count(map_name: str) -> int:
    lines = (ROOT / "assets/maps" / f"{map_name}.map").read_text(encoding="utf-8").splitlines()
    rows = "".join(line for line in lines if "=" not in line and ";" not in line)
    return sum(sign.isdigit() for sign in rows)


def idle_row(arena: Arena, map_name: str) -> Row:
    summary = arena.play(["normal", "idle"], "--map", map_name, "--set", "tide=off")
    wins, self_trapped = summary["teams"][0]["wins"], summary["teams"][0]["self_trapped"]
    return Row(
        [str(wins), str(self_trapped)],
        wins >= 0.98 * arena.rounds and self_trapped <= 0.01 * arena.rounds,
    )


def duel_row(arena: Arena, map_name: str) -> Row:
    summary = arena.play(["normal"] * 2, "--map", map_name)
    wins = summary["spawn_wins"]
    share = decided_share(wins[0], summary)
    return Row([*map(str, wins), str(summary["draws"]), f"{share:.1%}"], 0.42 <= share <= 0.58)


def mode_row(arena: Arena, map_name: str) -> Row:
    cells: list[str] = []
    is_even = True
    for mode in ("paint", "treasure"):
        summary = arena.play(["normal"] * 2, "--map", map_name, "--set", f"mode={mode}")
        share = decided_share(summary["spawn_wins"][0], summary)
        cells += [f"{share:.1%}", str(summary["draws"])]
        is_even &= 0.45 <= share <= 0.55
    return Row(cells, is_even)


def full_row(arena: Arena, map_name: str) -> Row:
    seats = spawn_count(map_name)
    summary = arena.play(["normal"] * seats, "--map", map_name)
    wins = summary["spawn_wins"]
    best = decided_share(max(wins), summary) * seats
    return Row([", ".join(map(str, wins)), str(summary["draws"]), f"{best:.2f}"], best <= 1.5)


def character_row(arena: Arena, character: str) -> Row:
    summary = arena.play([f"normal:{character}", f"normal:{ALL_ROUNDER}"], "--map", "all")
    wins = [team["wins"] for team in summary["teams"]]
    share = decided_share(wins[0], summary)
    return Row([*map(str, wins), str(summary["draws"]), f"{share:.1%}"], 0.35 <= share <= 0.65)


@dataclass(frozen=True)
class Table:
    subjects: str  # a list that `soakabout-arena list` gives
    rounds: int
    headings: list[str]
    measure: Callable[[Arena, str], Row]


TABLES = {
    "idle": Table("maps", 200, ["Map", "Wins", "Self-trapped"], idle_row),
    "duel": Table("maps", 1000, ["Map", "Spawn 1", "Spawn 2", "Draws", "Spawn 1's part"], duel_row),
    "modes": Table("maps", 1000, ["Map", "`paint`", "Draws", "`treasure`", "Draws"], mode_row),
    "full": Table("maps", 1000, ["Map", "Wins by spawn", "Draws", "Best, in shares"], full_row),
    "characters": Table(
        "characters", 1000, ["Character", "Wins", "Losses", "Draws", "Its part"], character_row
    ),
}


def print_row(cells: Iterable[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_table(table: Table, options: argparse.Namespace) -> bool:
    """Returns whether every row is within its bounds."""
    rounds = options.rounds or table.rounds
    listed = Arena(options.arena, rounds, options.seed).ask("list")[table.subjects]
    names = [name for name in listed if name != ALL_ROUNDER and name in (options.only or listed)]

    def measure(name: str) -> Row:
        seed = options.seed + SEEDS_APART * listed.index(name)
        return table.measure(Arena(options.arena, rounds, seed), name)

    print_row(table.headings)
    print_row("---" for _ in table.headings)
    is_within_bounds = True
    with ThreadPoolExecutor(options.jobs) as pool:
        for name, row in zip(names, pool.map(measure, names)):
            verdict = [] if row.is_within_bounds else ["out of bounds"]
            print_row([f"`{name}`", *row.cells, *verdict])
            is_within_bounds &= row.is_within_bounds
    print()
    return is_within_bounds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arena", type=Path, help="the soakabout-arena program")
    parser.add_argument("--tables", nargs="+", choices=list(TABLES), default=list(TABLES))
    parser.add_argument("--only", nargs="+", metavar="NAME", help="just these maps or characters")
    parser.add_argument("--rounds", type=int, help="for each row (default: 1000; 200 for idle)")
    parser.add_argument("--seed", type=int, default=2_000_000, help="tune below 1,000,000")
    parser.add_argument("--jobs", type=int, default=1, help="rows to play at once")
    options = parser.parse_args()
    try:
        results = [print_table(TABLES[name], options) for name in options.tables]
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
