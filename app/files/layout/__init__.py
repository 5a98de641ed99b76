"""Each picture's kind and side of the split, worked out once from all the paths of a collection.

A table of labels comes first, then the folders, and then the files' own names.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ...errors import BadInput
from ...wording import counted, quoted
from ..listing import Skipped
from ..paths import Side, shown_name
from ..tables import Table
from .by_folder import read_folders
from .by_name import kinds_in_names, teachable_machine_kind
from .by_table import Entry, Pictures, read_labels

COVER = "The file lies beside the kinds' folders, not inside a kind's folder."
ADVICE = (
    "If there are more, put each kind in a folder of its own, name the files like cat.1.jpg, "
    "or add a CSV with the columns file and label."
)


@dataclass(frozen=True)
class Layout:
    """`labels` and `splits` have an entry for each path that is `kept`."""

    kept: list[int]
    names: list[str]
    labels: list[str]  # "" for a picture with no kind
    splits: list[Side | None]  # null where no folder or table says
    skipped: list[Skipped]
    layout: str  # how they were read, in words


def read_layout(paths: Sequence[str], tables: Sequence[Table] = ()) -> Layout:
    labels, sides, notes = read_folders(paths)
    folders_tell = len(set(labels) - {"", None}) >= 2
    pictures = Pictures(paths if tables else ())
    listed: dict[int, Entry] = {}
    skipped, table_notes, unclear = [], [], []
    for table in tables:
        try:
            entries, note = read_labels(table, pictures, needs_heading=folders_tell)
        except BadInput as error:
            skipped.append(Skipped(shown_name(table.path), str(error)))
            if table.path.lower().endswith((".csv", ".tsv")) and not folders_tell:
                unclear.append(f"“{shown_name(table.path)}” was not used. {error}")
        else:
            listed |= entries
            table_notes.append(note)

    if listed:
        # The folders still count if the table only fills their gaps, as for a flat "test".
        if folders_tell and not any(labels[place] for place in listed):
            notes += table_notes
        else:
            notes, known = table_notes, {entry.label for entry in listed.values()}
            labels = [label if label is None or label in known else "" for label in labels]
        for place, (label, side) in listed.items():
            labels[place], sides[place] = label, side or sides[place]
    elif paths and all(classes := [teachable_machine_kind(path) for path in paths]):
        labels, notes = [*classes], ["The kinds are a Teachable Machine project's classes."]
    elif not folders_tell and (named := kinds_in_names(paths, sides)):
        labels = [kind or (label and "") for kind, label in zip(named, labels, strict=True)]
        notes = ["The kinds come from the beginnings of the files' names.", *unclear]
    else:
        notes += unclear

    kept = [place for place, label in enumerate(labels) if label is not None]
    skipped += [Skipped(shown_name(paths[n]), COVER) for n, at in enumerate(labels) if at is None]
    names = [shown_name(paths[place]) for place in kept]
    kinds, splits = [labels[place] or "" for place in kept], [sides[place] for place in kept]
    summary = " ".join([*notes, *_summary(names, kinds, splits)])
    return Layout(kept, names, kinds, splits, skipped, summary)


def _summary(names: list[str], labels: list[str], splits: list[Side | None]) -> list[str]:
    if not names:
        return ["No pictures were found."]
    kinds = Counter(label for label in labels if label)
    said = []
    if len(kinds) >= 2:
        said.append(f"There are {len(kinds)} kinds: {quoted(sorted(kinds))}.")
    if tested := sum(
        bool(label) and at == "test" for label, at in zip(labels, splits, strict=True)
    ):
        said.append(f"{counted(tested, 'picture')} came marked for testing or validation.")
    if loose := len(labels) - kinds.total():
        example = names[labels.index("")]
        said.append(f"{counted(loose, 'picture')} came with no kind, such as “{example}”.")
    if len(kinds) < 2:
        found = f"only one kind, {quoted(list(kinds))}" if kinds else "no kinds"
        said.append(f"That gives {found}. {ADVICE}")
    return said
