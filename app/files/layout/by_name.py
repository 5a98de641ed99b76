"""Kinds from the files' own names, such as `cat.1.jpg` and `dog_02.png`."""

import re
from collections import Counter
from collections.abc import Sequence
from posixpath import basename, splitext

from ..listing import LONGEST_LABEL
from ..paths import Side, side_named

# Words and then a number, or a number of two digits at most and then another.
NAMED = re.compile(
    r"(?:(?P<word>[^\W\d_]\D*?)[ ._(-]*|(?P<number>\d\d?)[ ._(-]+)\d[\d ._()-]*(?:copy[ \d()]*)?",
    re.IGNORECASE,
)
# What cameras and programs call any picture at all.
STOCK = re.compile(
    r"img([_-](e|wa))?|dsc[fn]?|dji|pxl|mvimg|gopr|pano|.*(image|photo|picture|screen ?shot)s?"
    r"|pic|frame|scan|download|untitled|sample|file|drawing",
    re.IGNORECASE,
)
MOST_UNNAMED = 0.2  # the share of names that may follow no pattern


def kinds_in_names(paths: Sequence[str], sides: Sequence[Side | None]) -> list[str] | None:
    """Each path's kind or "", if the names really do tell kinds apart."""
    starts = [_start(path) for path in paths]
    # Test pictures often have their answers left out, so they have no say.
    voters = [start for start, side in zip(starts, sides, strict=True) if side != "test"] or starts
    kinds = Counter(start.casefold() for start in voters if start)
    if not 2 <= len(kinds) <= max(kinds.total() / 2, 2):
        return None
    if voters.count("") > max(MOST_UNNAMED * len(voters), 1):
        return None
    spellings = {start.casefold(): start for start in sorted(voters) if start}
    return [spellings.get(start.casefold(), "") for start in starts]


def teachable_machine_kind(path: str) -> str:
    """A project names its pictures `class-!-number`."""
    return basename(path).rpartition("-!-")[0][:LONGEST_LABEL]


def _start(path: str) -> str:
    found = NAMED.fullmatch(splitext(basename(path))[0][:LONGEST_LABEL])
    start = found["word"] or found["number"] if found else ""
    return "" if STOCK.fullmatch(start) or side_named(start) == "test" else start
