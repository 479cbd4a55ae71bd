#!/usr/bin/env python3
"""Measures online play for docs/dev/figures.md, with real processes on loopback. For Linux.

    tools/measure_online.py BUILD_FOLDER [--seconds N] [--seed N] [CASE...]

Eight clients reach a server through a seeded relay, which delays, loses and doubles datagrams. The
case `rooms` instead fills a server with `bench-online`, and reads what that process costs.
"""

import argparse
import heapq
import json
import os
import random
import selectors
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"
SEATS = 8
TEAMS = "human+human+human+human,human+human+human+human"
OUTAGE_START = 10  # seconds after the match begins
PATIENCE = 15  # seconds, for anything that should take a moment

Address = tuple[str, int]
Line = dict[str, Any]


@dataclass(frozen=True)
class Link:
    """Jitter, loss and doubling are in each direction."""

    round_trip_ms: int
    jitter_ms: int = 20
    loss: float = 0.05
    doubled: float = 0.01
    outage_seconds: float = 0


BAD = Link(150)
AWFUL = Link(250, loss=0.1)
# The link of seven clients, and that of the last.
CASES = {
    "bad": (BAD, BAD),
    "awful": (AWFUL, AWFUL),
    "slow": (BAD, replace(BAD, round_trip_ms=600)),
    "silent": (BAD, replace(BAD, outage_seconds=float("inf"))),
    "outage": (BAD, replace(BAD, outage_seconds=12)),
}


class Relay:
    """A port for each client. Like a router, it gives each socket that it meets a new one."""

    def __init__(self, server_port: int, seed: int) -> None:
        self.server = (LOOPBACK, server_port)
        self.random = random.Random(seed)
        self.selector = selectors.DefaultSelector()
        self.outward: dict[Address, socket.socket] = {}
        self.queue: list[tuple[float, int, socket.socket, bytes, Address]] = []
        self.count = 0
        self.outage_at = float("inf")

    def listen(self, link: Link, back: tuple[socket.socket, Address] | None) -> socket.socket:
        end = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        end.bind((LOOPBACK, 0))
        self.selector.register(end, selectors.EVENT_READ, (end, link, back))
        return end

    def close(self) -> None:
        for key in self.selector.get_map().values():
            key.data[0].close()
        self.selector.close()

    def take(self, end: socket.socket, link: Link, back: tuple[socket.socket, Address]) -> None:
        data, sender = end.recvfrom(4096)
        now = time.monotonic()
        if not back and sender not in self.outward:
            self.outward[sender] = self.listen(link, (end, sender))
        way, to = back or (self.outward[sender], self.server)
        if 0 <= now - self.outage_at < link.outage_seconds or self.random.random() < link.loss:
            return
        for _ in range(1 + (self.random.random() < link.doubled)):
            delay = link.round_trip_ms / 2 + self.random.uniform(-1, 1) * link.jitter_ms
            self.count += 1
            heapq.heappush(self.queue, (now + delay / 1000, self.count, way, data, to))

    def run(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while (now := time.monotonic()) < deadline:
            while self.queue and self.queue[0][0] <= now:
                _, _, way, data, to = heapq.heappop(self.queue)
                way.sendto(data, to)
            wake = min(deadline, self.queue[0][0]) if self.queue else deadline
            for key, _ in self.selector.select(wake - now):
                self.take(*key.data)


@dataclass
class Program:
    process: "subprocess.Popen[bytes]"
    output: Path

    def lines(self, kind: str) -> list[Line]:
        whole = self.output.read_text("utf-8").split("\n")[:-1]
        return [line for line in map(json.loads, whole) if line.get("type", "") == kind]


@contextmanager
def started(output: Path, *command: object) -> Iterator[Program]:
    with output.open("wb") as out, output.with_suffix(".err").open("wb") as err:
        process = subprocess.Popen([str(word) for word in command], stdout=out, stderr=err)
    try:
        yield Program(process, output)
    finally:
        process.kill()
        process.wait()


def await_line(program: Program, kind: str, relay: Relay | None = None) -> Line:
    deadline = time.monotonic() + PATIENCE
    while not (lines := program.lines(kind)):
        if time.monotonic() > deadline:
            sys.exit(f"no {kind} line: {program.output.with_suffix('.err').read_text('utf-8')}")
        (relay.run if relay else time.sleep)(0.02)
    return lines[0]


def start_server(stack: ExitStack, programs: Path, folder: Path) -> tuple[Program, int]:
    flags = ["--bind", LOOPBACK, "--port", 0, "--json", "--record", folder]
    server = stack.enter_context(started(folder / "log", programs / "soakabout-server", *flags))
    return server, await_line(server, "listening")["port"]


def describe(who: str, summaries: list[Line], room: Line, seconds: float) -> None:
    def total(field: str) -> int:
        return sum(summary[field] for summary in summaries)

    def most(field: str) -> int:
        return int(max(summary[field] for summary in summaries))

    agreeing = sum(summary["hash"] == room["hash"] for summary in summaries)
    print(
        f"  {who}: {agreeing} of {len(summaries)} with the room's hash,"
        f" {100 * total('held_ticks') / len(summaries) / room['ticks']:.2f}% of ticks held,"
        f" {total('repairs')} repairs, {total('rejoins')} rejoins,"
        f" {total('late_inputs')} late inputs;\n    at most: a rollback of"
        f" {most('deepest_rollback')}, ping {most('ping_ms')} ms,"
        f" {most('bytes_in') / seconds:.0f} B/s down, {most('bytes_out') / seconds:.0f} B/s up"
    )


def measure_case(stack: ExitStack, folder: Path, name: str, options: argparse.Namespace) -> None:
    arena = options.programs / "soakabout-arena"
    server, port = start_server(stack, options.programs, folder)
    relay = Relay(port, options.seed)
    stack.callback(relay.close)
    usual, last = CASES[name]
    plan = ["--create", "--teams", TEAMS, "--seed", options.seed, "--set", "mode=score"]
    plan += ["--set", "round_seconds=600"]
    clients = []
    for seat in range(SEATS):
        door = relay.listen(last if seat == SEATS - 1 else usual, None).getsockname()[1]
        flags = ["--seat", "normal", "--delay", 2, "--bind", LOOPBACK, "--json"]
        command = [arena, "join", f"{LOOPBACK}:{door}/MEASURE", *flags, *([] if seat else plan)]
        clients.append(stack.enter_context(started(folder / f"seat{seat}", *command)))
        await_line(clients[0], "joined", relay)
    await_line(server, "match_started", relay)

    began = time.monotonic()
    relay.outage_at = began + OUTAGE_START
    back_after = None
    if name == "outage":
        relay.run(OUTAGE_START + last.outage_seconds)
        await_line(server, "returned", relay)
        back_after = time.monotonic() - relay.outage_at - last.outage_seconds
    relay.run(began + options.seconds - time.monotonic())
    seconds = time.monotonic() - began
    server.process.terminate()
    relay.run(3)
    for client in clients:
        client.process.terminate()
    summaries = [await_line(client, "summary", relay) for client in clients]

    verify = [arena, "verify", "--json", *folder.glob("*.soak")]
    room = json.loads(subprocess.run(verify, stdout=subprocess.PIPE, check=True).stdout)
    print(f"{name}: {usual.round_trip_ms} ms, {usual.loss:.0%} loss, {room['ticks']} ticks")
    if usual == last:
        describe("all", summaries, room, seconds)
    else:
        describe("the others", summaries[:-1], room, seconds)
        describe("that one", summaries[-1:], room, seconds)
    if back_after is not None:
        print(f"  the room had it back {back_after:.2f} s after the link returned")


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text("ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure_rooms(stack: ExitStack, folder: Path, options: argparse.Namespace) -> None:
    server, port = start_server(stack, options.programs, folder)
    command = [options.programs / "soakabout-arena", "bench-online", "--json", "--matches", 0]
    command += ["--port", port, "--seconds", options.seconds]
    bench = stack.enter_context(started(folder / "bench", *command))
    await_line(server, "match_started")
    time.sleep(4)
    before, began = processor_seconds(server.process.pid), time.monotonic()
    time.sleep(options.seconds)
    cores = (processor_seconds(server.process.pid) - before) / (time.monotonic() - began)
    status = Path(f"/proc/{server.process.pid}/status").read_text("ascii")
    mebibytes = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    load = await_line(bench, "")["load"]
    print(
        f"rooms: {load['rooms_playing']} playing at {load['ticks_per_second']:.1f} ticks a second;"
        f" the server takes {cores:.2f} cores and {mebibytes:.1f} MiB"
    )


def main() -> None:
    names = [*CASES, "rooms"]
    parser = argparse.ArgumentParser(description="Measures online play on loopback.")
    parser.add_argument("build", type=Path)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(names))
    parser.add_argument("--seconds", type=int, default=40, help="for each case: 30 to 170")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_intermixed_args()
    if not set(options.cases) <= set(names) or not 30 <= options.seconds <= 170:
        parser.error(f"choose cases from {', '.join(names)}, and from 30 to 170 seconds")
    options.programs = options.build / "bin"
    for name in options.cases or names:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            if name == "rooms":
                measure_rooms(stack, folder, options)
            else:
                measure_case(stack, folder, name, options)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
