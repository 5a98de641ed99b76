"""Pieces of the sentences that users read."""

from collections.abc import Sequence

MOST_QUOTED = 12


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def quoted(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_QUOTED:,} more" if len(names) > MOST_QUOTED else ""
    return ", ".join(f"“{name}”" for name in names[:MOST_QUOTED]) + more
