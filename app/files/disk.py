"""The files that a path on disk stands for."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from ..errors import BadInput, NotFound
from .archives import File


def find_files(sources: Iterable[str | os.PathLike[str] | File]) -> Iterator[File]:
    """Each is named as if it had been dropped on the lab: from its own folder down."""
    sources = list(sources)
    yield from (source for source in sources if isinstance(source, File))
    paths = [Path(each).expanduser().absolute() for each in sources if not isinstance(each, File)]
    paths = [Path(os.path.normpath(path)) for path in paths]
    for path in paths:
        if not path.exists():
            raise NotFound(f"There is no file or folder at {path}.")
    # Files from several folders keep enough of their paths to tell those folders apart.
    tops = {
        drive: os.path.commonpath([path.parent for path in paths if path.anchor == drive])
        for drive in {path.anchor for path in paths}  # on Windows, two drives share no folder
    }
    for path in paths:
        top = tops[path.anchor]
        for found in _walk(path) if path.is_dir() else [path]:
            # On Linux a name can hold bytes that are not UTF-8, which JSON cannot.
            name = found.relative_to(top).as_posix().encode(errors="backslashreplace").decode()
            yield File(name, found.stat().st_size, partial(_read, found))


def _walk(folder: Path) -> Iterator[Path]:
    visited = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        visited.add(os.path.realpath(parent))
        # A link can lead back to where it came from.
        folders[:] = [at for at in folders if os.path.realpath(Path(parent, at)) not in visited]
        yield from filter(Path.is_file, (Path(parent, name) for name in names))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"The file cannot be read: {error.strerror}.") from None
