#!/usr/bin/env python3
"""A small outside bot: it dodges water, digs through crates and drops balloons at enemies.

    python3 examples/digger.py PATH/TO/soakabout-arena --teams remote,easy --rounds 5

The flags go to `soakabout-arena run`. docs/dev/protocol.md describes the messages.
"""

import json
import subprocess
import sys
from collections import deque
from typing import Any, Callable, Optional

Cell = tuple[int, int]
Message = dict[str, Any]

CELL_UNITS = 300
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def cell_of(player: Message) -> Cell:
    return player["x"] // CELL_UNITS, player["y"] // CELL_UNITS


def cells_of(things: list[Message]) -> set[Cell]:
    return {(thing["x"], thing["y"]) for thing in things}


class Board:
    """One tick, as sets of cells."""

    def __init__(self, tick: Message) -> None:
        signs = {(x, y): sign for y, row in enumerate(tick["grid"]) for x, sign in enumerate(row)}
        self.wood = {cell for cell, sign in signs.items() if sign in "xo"}
        self.ground = {cell for cell, sign in signs.items() if sign not in "xo#~"}
        self.floor = {cell for cell, sign in signs.items() if sign == "."}
        self.open = self.ground - cells_of(tick["balloons"]) - cells_of(tick["water"])
        self.danger = cells_of(tick["tide_warnings"])
        for balloon in tick["balloons"]:
            self.danger |= self.splash((balloon["x"], balloon["y"]), balloon["range"])

    def splash(self, centre: Cell, reach: int) -> set[Cell]:
        """The cells that a burst would wet, and the blocks that would stop it."""
        wet = {centre}
        for dx, dy in STEPS.values():
            for distance in range(1, reach + 1):
                cell = centre[0] + dx * distance, centre[1] + dy * distance
                wet.add(cell)
                if cell not in self.ground:
                    break
        return wet


def first_step(start: Cell, allowed: set[Cell], is_goal: Callable[[Cell], bool]) -> Optional[str]:
    """The way to the nearest goal: "none" when standing on one, None when there is no way."""
    queue, seen = deque([(start, "none")]), {start}
    while queue:
        cell, way = queue.popleft()
        if is_goal(cell):
            return way
        for name, (dx, dy) in STEPS.items():
            neighbour = cell[0] + dx, cell[1] + dy
            if neighbour in allowed and neighbour not in seen:
                seen.add(neighbour)
                queue.append((neighbour, name if cell == start else way))
    return None


def decide(tick: Message, seat: int) -> str:
    me = tick["players"][seat]
    if me["state"] != "free":
        return "use"  # A needle, if we hold one, bursts the bubble.
    board, here = Board(tick), cell_of(me)
    safe = board.open - board.danger
    if here not in safe:
        return first_step(here, board.open, lambda cell: cell in safe) or "none"
    if any(balloon["owner"] == seat for balloon in tick["balloons"]):
        return "none"  # One balloon at a time keeps the way out simple.

    enemies = [p for p in tick["players"] if p["team"] != me["team"] and p["state"] == "free"]
    targets = board.wood | {cell_of(enemy) for enemy in enemies if enemy["x"] is not None}
    items = cells_of([item for item in tick["items"] if item["kind"] != "curse"])

    def is_worth_a_drop(spot: Cell) -> bool:
        wet = board.splash(spot, me["range"])
        if spot not in board.floor or not wet & targets:
            return False
        return first_step(spot, safe, lambda cell: cell not in wet) is not None

    if is_worth_a_drop(here):
        return "drop"
    return first_step(here, safe, lambda cell: cell in items or is_worth_a_drop(cell)) or "none"


def play(arena: str, flags: list[str]) -> int:
    command = [arena, "run", "--teams", "remote,easy", *flags]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as child:
        assert child.stdin and child.stdout
        seats: list[int] = []
        for line in child.stdout:
            message = json.loads(line)
            if message["type"] == "start":
                seats = message["remote"]
            elif message["type"] == "tick" and seats:
                reply = ";".join(decide(message, seat) for seat in seats)
                print(reply, file=child.stdin, flush=True)
            elif message["type"] == "summary":
                for team in message["teams"]:
                    print(f"{'+'.join(team['seats'])} won {team['wins']} of {message['rounds']}")
    return child.returncode


if __name__ == "__main__":
    sys.exit(play(sys.argv[1], sys.argv[2:]) if len(sys.argv) > 1 else __doc__)
