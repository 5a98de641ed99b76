"""What has been worked out for each picture, kept between runs in the user's cache folder."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Self
from warnings import warn

FOLDER_VARIABLE = "PICTURESPACE_CACHE"
MOST_BYTES = 2 << 30


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get(FOLDER_VARIABLE) or user_cache_path("picturespace")).expanduser()


class Cache:
    """Every entry is stored as it is made, so an interrupted run loses none.

    A cache that cannot be opened or written only costs time, and never fails the work.
    """

    def __init__(self) -> None:
        folder, self._lock = cache_folder(), Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._database = _opened(folder / "vectors.sqlite")
        except (OSError, sqlite3.Error) as error:
            warn(f"Vectors will not be kept for next time, in {folder}: {error}", stacklevel=1)
            self._database = _opened(":memory:")

    def get(self, key: str) -> dict[str, bytes]:
        with self._lock, suppress(sqlite3.Error):
            return dict(self._database.execute("SELECT what, data FROM made WHERE key = ?", [key]))
        return {}

    def put(self, key: str, made: dict[str, bytes]) -> None:
        rows = [(key, what, data) for what, data in made.items()]
        with self._lock, suppress(sqlite3.Error), self._database:
            self._database.executemany("INSERT OR REPLACE INTO made VALUES (?, ?, ?)", rows)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Past its size, the oldest entries go."""
        with self._lock:
            with suppress(sqlite3.Error), self._database:
                self._database.execute(
                    """DELETE FROM made WHERE rowid IN (SELECT id FROM (
                        SELECT rowid AS id, sum(length(data)) OVER (ORDER BY rowid DESC) AS total
                        FROM made
                    ) WHERE total > ?)""",
                    [MOST_BYTES],
                )
            self._database.close()


def _opened(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=30, check_same_thread=False)
    database.executescript(
        """PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
        CREATE TABLE IF NOT EXISTS made (key TEXT, what TEXT, data BLOB, UNIQUE (key, what))"""
    )
    return database
