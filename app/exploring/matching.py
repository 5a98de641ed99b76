"""Telling which item is which: between two lists of names, and from one run to the next."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import PurePosixPath

KEY_LENGTH = 12


def matched(names: Sequence[str], others: Sequence[str]) -> list[int | None] | None:
    """Each name's place among the others, if most are there. Folders and endings may differ."""
    paths = [[PurePosixPath(name.replace("\\", "/")) for name in at] for at in (names, others)]
    for depth in (None, 3, 2, 1, 0):
        ours, theirs = (
            [path.parts[-(depth or 0) :] if depth != 0 else (path.stem,) for path in at]
            for at in paths
        )
        places = {key: place for place, key in enumerate(theirs)}
        found = [places.get(key) for key in ours]
        if len(places) == len(theirs) and 2 * found.count(None) < len(found):
            return found
    return None


def numbered(names: Sequence[str]) -> list[int] | None:
    """The names' places in order of number, if they are one series such as 1.png, 2.png… 10.png."""
    parts = [re.fullmatch(r"(.*?)(\d{1,9})\.\w+", name) for name in names]
    series = [(found[1], int(found[2])) for found in parts if found]
    if len(series) < len(names) or len({start for start, _ in series}) != 1:
        return None
    return sorted(range(len(series)), key=series.__getitem__)


def keys_of(contents: Iterable[bytes]) -> list[str]:
    """A short key for each content. Those that are the same are told apart by their order."""
    seen: Counter[str] = Counter()
    keys = []
    for content in contents:
        key = sha256(content).hexdigest()[:KEY_LENGTH]
        keys.append(f"{key}{seen[key] or ''}")
        seen[key] += 1
    return keys
