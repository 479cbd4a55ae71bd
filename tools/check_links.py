#!/usr/bin/env python3
"""Checks that every relative link and #anchor in the tracked Markdown files leads somewhere.

Prints each that does not as file:line: cause, and then exits with status 1.
"""

import posixpath
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).resolve().parent.parent
FENCED = re.compile(r"^ *(`{3,}|~{3,}).*?^ *\1", re.MULTILINE | re.DOTALL)
CODE = re.compile(r"(`+).+?\1")
HEADING = re.compile(r"^#{1,6} +(.+?)[ #]*$", re.MULTILINE)
# What comes before the target in [text](target), [label]: target, and HTML.
LINK = re.compile(r"""(?:\]\(\s*|^\[[^^\]]+\]: +|\b(?:href|src)=")<?([^\s)>"]+)""", re.MULTILINE)


def prose(page: str) -> str:
    """The page's text, with blank lines in place of its code blocks."""
    text = (ROOT / page).read_text(encoding="utf-8")
    return FENCED.sub(lambda block: "\n" * block[0].count("\n"), text)


def anchors(page: str) -> set[str]:
    """As GitHub makes them from headings: a repeated one ends in -1, -2 and so on."""
    found: set[str] = set()
    for heading in HEADING.findall(prose(page)):
        words = re.sub(r"\]\([^)]*\)", "", heading).lower()
        anchor = stem = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        repeats = 0
        while anchor in found:
            repeats += 1
            anchor = f"{stem}-{repeats}"
        found.add(anchor)
    return found


def faults(page: str, paths: set[str]) -> Iterator[str]:
    text = CODE.sub("", prose(page))
    for link in LINK.finditer(text):
        url = urlsplit(link[1])
        if url.scheme or url.netloc:
            continue
        joined = posixpath.join(posixpath.dirname(page), unquote(url.path))
        target = posixpath.normpath(joined).lstrip("/") if url.path else page
        line = text.count("\n", 0, link.start(1)) + 1
        if target not in paths:
            yield f"{page}:{line}: {link[1]}: no such tracked file or folder"
        elif url.fragment and target.endswith(".md"):
            if unquote(url.fragment) not in anchors(target):
                yield f"{page}:{line}: {link[1]}: no such heading"


def main() -> int:
    listing = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    files = [name for name in listing.split("\0") if name and (ROOT / name).exists()]
    paths = {*files, *(str(folder) for name in files for folder in PurePosixPath(name).parents)}
    found = [fault for name in files if name.endswith(".md") for fault in faults(name, paths)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
