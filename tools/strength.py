#!/usr/bin/env python3
"""Plays the levels against one another for docs/dev/figures.md, and prints Markdown tables."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from balance import Arena, Summary, print_row

LEVELS = ["easy", "normal", "hard", "expert"]
STEPS = list(zip(LEVELS[1:], LEVELS))

# A row is its teams and its settings.
Case = tuple[list[str], list[str]]
USUAL: list[str] = []


def pair(level: str) -> str:
    return f"{level}+{level}"


LADDER: list[Case] = [
    *(([pair(upper), pair(lower)], USUAL) for upper, lower in STEPS),
    *(([upper, lower], USUAL) for upper, lower in STEPS),
    (["expert", "normal"], []),
    (["expert", "normal"], ["tide=off"]),
    ([pair("expert"), pair("normal")], []),
    (["expert", pair("normal")], []),
    *(([level, "idle"], ["tide=off"]) for level in LEVELS[1:]),
]
MODES: list[Case] = [
    ([upper, lower], [f"mode={mode}"])
    for mode in ("paint", "treasure")
    for upper, lower in [("normal", "idle"), *STEPS]
]
ENDINGS: list[Case] = [
    (teams, []) for level in LEVELS for teams in ([level] * 2, [pair(level)] * 2, [level] * 4)
]


def percent(count: int, summary: Summary) -> str:
    return f"{count / summary['rounds']:.1%}"


def strength_cells(case: Case, summary: Summary) -> list[str]:
    teams, settings = case
    first = summary["teams"][0]
    return [
        *(f"`{team}`" for team in teams),
        ", ".join(f"`{setting}`" for setting in settings),
        percent(first["wins"], summary),
        "–".join(f"{100 * end:.1f}" for end in first["interval"]),
        percent(summary["draws"], summary),
    ]


def ending_cells(case: Case, summary: Summary) -> list[str]:
    ended_by = summary["ended_by"]
    counts = [summary["draws"], summary["timeouts"], ended_by["water"], ended_by["sea"]]
    return [
        f"`{','.join(case[0])}`",
        *(percent(count, summary) for count in [*counts, summary["tiebreaks"]]),
        f"{summary['ticks'] / summary['rounds'] / 60:.0f} s",
        str(sum(team["stalls"] for team in summary["teams"])),
    ]


STRENGTH_HEADINGS = ["Team", "Against", "Settings", "Wins", "Interval", "Draws"]
ENDING_HEADINGS = ["Teams", "Draws", "Timeouts", "Water", "Sea", "On merit", "Mean round", "Stalls"]
TABLES = {
    "ladder": (LADDER, STRENGTH_HEADINGS, strength_cells),
    "modes": (MODES, STRENGTH_HEADINGS, strength_cells),
    "endings": (ENDINGS, ENDING_HEADINGS, ending_cells),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arena", type=Path, help="the soakabout-arena program")
    parser.add_argument("--tables", nargs="+", choices=list(TABLES), default=list(TABLES))
    parser.add_argument("--rounds", type=int, default=1000, help="for each row")
    parser.add_argument("--seed", type=int, default=2_000_000, help="tune below 1,000,000")
    parser.add_argument("--jobs", type=int, default=1, help="rows to play at once")
    options = parser.parse_args()
    arena = Arena(options.arena, options.rounds, options.seed)

    def play(case: Case) -> Summary:
        return arena.play(case[0], *(f"--set={setting}" for setting in case[1]))

    for name in options.tables:
        cases, headings, cells_of = TABLES[name]
        print_row(headings)
        print_row("---" for _ in headings)
        with ThreadPoolExecutor(options.jobs) as pool:
            for case, summary in zip(cases, pool.map(play, cases)):
                print_row(cells_of(case, summary))
        print()


if __name__ == "__main__":
    main()
