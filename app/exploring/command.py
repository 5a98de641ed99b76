"""What `picturespace explore` does, and what it says on the way."""

import re
import socket
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..errors import BadInput
from ..wording import counted, percent
from . import explore
from .page import write_page
from .space import Space

MOST_NAMED = 10  # files that were skipped
OURS = "picturespace/explorer/"  # in every page that we write


def run(
    paths: list[Path],
    labels: Path | None,
    pictures: Path | None,
    out: Path | None,
    echo: Callable[[str], None],
    open_browser: bool,
    search: bool,
    **options: Any,
) -> None:
    """With `search`, and vectors that were made here, it runs until Ctrl-C."""

    def say(text: str) -> None:
        echo(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text))  # a name must not steer the terminal

    page = _place_for(paths[0], out)
    space = explore(paths, labels, pictures, **options)
    say(f"Read {repr(space)[1:-1]}.")
    for note in space.notes:
        say(note)
    for each in space.skipped[:MOST_NAMED]:
        say(f"Skipped {each.name}: {each.reason}")
    if more := len(space.skipped[MOST_NAMED:]):
        say(f"The page lists the {more:,} others that were skipped.")
    for finding in _findings(space):
        say(finding)

    listening = _listening(say) if search and space.items.encoder else None

    def show() -> None:
        say(f"Wrote {page}")
        if listening:
            say("While this runs, the page can search by a new picture. Ctrl-C ends only that.")
        if open_browser:
            webbrowser.open(page.as_uri())

    if listening:
        from .searching import serve_searches  # slow to import

        with listening:
            serve_searches(space, listening, page, show)
    else:
        write_page(space, page)
        show()


def _listening(say: Callable[[str], None]) -> socket.socket | None:
    """A port on this computer. Without one, the page is still worth having."""
    try:
        return socket.create_server(("127.0.0.1", 0))
    except OSError as error:
        say(f"The page cannot search by a new picture, as no port would open: {error.strerror}.")
        return None


def _place_for(source: Path, out: Path | None) -> Path:
    """Checked before the work. Of the files that exist, only an earlier page is ever replaced."""
    page = (
        (out or Path(f"{source.resolve().stem or 'pictures'}-space.html")).expanduser().absolute()
    )
    if not page.parent.is_dir():
        raise BadInput(f"--out: there is no folder at {page.parent}.")
    if page.is_file():
        with page.open(encoding="utf-8", errors="replace") as file:
            if OURS not in file.read(1_000_000):
                raise BadInput(f"--out: {page} exists, and is not one of our pages. Name another.")
    return page


def _findings(space: Space) -> list[str]:
    found = [
        f"Of each item's {space.neighbours.shape[1]} nearest neighbours, the sphere keeps "
        f"{percent(space.sphere_keeps, 0)} and the map {percent(space.map_keeps, 0)}."
    ]
    if score := space.score:
        rivals = [each for each in (space.other, space.pixels) if each is not None]
        beside = [f"{at.items.source}: {percent(at.score.accuracy)}" for at in rivals if at.score]
        found += [
            f"The nearest neighbour is of its own kind for {percent(score.accuracy)} "
            f"({'; '.join([*beside, f'chance: {percent(score.chance)}'])}).",
            f"{counted(len(space.suspects), 'label')} to look at twice.",
        ]
    return found
