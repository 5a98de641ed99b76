"""Kinds from folders: the innermost one whose name is more than "train" or "images"."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from ...supervision import checkpoint
from ...wording import quoted
from ..paths import Folder, Side, folder_name, folder_of, is_zip, side_named

HOLDER = re.compile(
    r"images?|imgs?|photos?|pictures?|pics?|data(set)?|files|samples|jpe?gs?|pngs?"
    r"|unlabell?ed|(.+[ _-])?pred(ict(ions?)?)?",
    re.IGNORECASE,
)


class Tree:
    """All the folders that lead to a picture."""

    def __init__(self, folders: Sequence[Folder]) -> None:
        children: defaultdict[Folder, set[str]] = defaultdict(set)
        self.above_names: set[Folder] = set()  # those with an ordinary name somewhere below
        for folder in folders:
            checkpoint()
            for depth, name in enumerate(folder):
                children[folder[:depth]].add(name)
                if not _is_stock_name(name):
                    self.above_names.update(folder[:up] for up in range(depth + 1))
        # For each folder: the sides that its children name, and how many of them could be kinds.
        self.sides = {
            at: {side_named(folder_name(n)) for n in names} for at, names in children.items()
        }
        self.kinds = {
            at: sum(not _is_stock_name(n) and (*at, n) not in self.above_names for n in names)
            for at, names in children.items()
        }

    def is_structure(self, folder: Folder) -> bool:
        """Whether it only sorts the pictures. Beside "car" and "bus", "train" is a kind."""
        parent, name = folder[:-1], folder[-1]
        if not _is_stock_name(name):
            return False
        if folder in self.above_names or self.sides[parent] >= {"train", "test"}:
            return True
        kinds = self.kinds[parent]
        # With one kind beside it, as with "control", even "test" must be the other.
        return kinds < 1 or (kinds >= 2 and folder_name(name).lower() in ("test", "unlabelled"))

    def read(self, folder: Folder) -> tuple[Folder, Side | None]:
        """The names that could be a kind's, and the side that the innermost of the rest gives."""
        checkpoint()
        names, side = [], None
        for depth, name in enumerate(folder, start=1):
            if self.is_structure(folder[:depth]):
                side = side_named(folder_name(name)) or side
            else:
                names.append(name)
        return tuple(names), side


def read_folders(paths: Sequence[str]) -> tuple[list[str | None], list[Side | None], list[str]]:
    """Each path's kind ("" for none, None for a cover) and side, and notes on the reading."""
    folders = [folder_of(path) for path in paths]
    counts = Counter(folders)
    tree = Tree(list(counts))
    read = {folder: tree.read(folder) for folder in counts}
    chains = {folder: names for folder, (names, _) in read.items()}
    kinds_below: defaultdict[Folder, set[Folder]] = defaultdict(set)
    for chain in chains.values():
        for depth in range(len(chain)):
            kinds_below[chain[:depth]].add(chain)

    covers = _covers(counts, chains)
    # A flat "test" beside "train/cat" and "train/dog" has the name of what holds them all.
    labelled = {
        folder: chain
        for folder, chain in chains.items()
        if chain
        and folder not in covers
        and not (len(kinds_below[chain]) >= 2 and (chain[-1] != folder[-1] or is_zip(chain[-1])))
    }
    kinds, notes = _kinds(labelled)
    labels = [None if folder in covers else kinds.get(folder, "") for folder in folders]
    return labels, [read[folder][1] for folder in folders], notes


def _covers(counts: Counter[Folder], chains: dict[Folder, Folder]) -> set[Folder]:
    """The folders that hold other folders' pictures, and only a few strays of their own."""
    pictures_below: Counter[Folder] = Counter()
    kinds_below: defaultdict[Folder, set[Folder]] = defaultdict(set)
    for folder, count in counts.items():
        for above in (folder[:depth] for depth in range(1, len(folder))):
            pictures_below[above] += count
            kinds_below[above].add(chains[folder])
    return {
        folder
        for folder, own in counts.items()
        if pictures_below[folder] > own
        and (own == 1 or len(kinds_below[folder] - {chains[folder]}) >= 2)
    }


def _kinds(chains: dict[Folder, Folder]) -> tuple[dict[Folder, str], list[str]]:
    if not chains:
        return {}, []
    notes = ["The kinds come from the folders."]
    # In "cat/raw" and "dog/raw", the innermost name tells nothing apart.
    while len({chain[-1] for chain in chains.values()}) == 1 and len(_parents(chains)) >= 2:
        if any(len(chain) < 2 for chain in chains.values()):
            break
        notes.append(f"Each holds a folder “{next(iter(chains.values()))[-1]}”, which is no kind.")
        chains = {folder: chain[:-1] for folder, chain in chains.items()}
    kinds = {folder: folder_name(chain[-1]) for folder, chain in chains.items()}
    if len(outer := _parents(chains) - set(kinds.values())) >= 2:
        notes.append(
            f"The innermost were used, not {quoted(sorted(outer))} above them. "
            "If those are the kinds, move the pictures up into them."
        )
    return _one_spelling(kinds), notes


def _parents(chains: dict[Folder, Folder]) -> set[str]:
    return {chain[-2] for chain in chains.values() if len(chain) > 1 and not is_zip(chain[-2])}


def _one_spelling(kinds: dict[Folder, str]) -> dict[Folder, str]:
    """Folders that differ only in case are one kind, unless they lie side by side."""
    # What leads to a kind's own folder is the same for its "images" and its "test".
    places = {
        (folder[: [folder_name(name) for name in folder].index(kind)], kind)
        for folder, kind in kinds.items()
    }
    beside = Counter((parent, kind.casefold()) for parent, kind in places)
    apart = {folded for (_, folded), count in beside.items() if count > 1}
    spellings = {kind.casefold(): kind for kind in sorted(kinds.values())}
    return {
        folder: kind if kind.casefold() in apart else spellings[kind.casefold()]
        for folder, kind in kinds.items()
    }


def _is_stock_name(folder: str) -> bool:
    name = folder_name(folder)
    return bool(side_named(name) or HOLDER.fullmatch(name))
