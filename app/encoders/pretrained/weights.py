"""Where the published weights are kept, and fetching them from the Hugging Face hub."""

import ctypes
import errno
import hashlib
import os
import platform
from collections.abc import Collection, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from threading import Lock, Thread
from typing import Any

from ...errors import NoWeights
from ...supervision import finished
from ...wording import command

FILE = "model.safetensors"
FOLDER_VARIABLE = "PICTURESPACE_WEIGHTS"
ADVICE = (
    f"Try again with a connection. Or run {command('download --into FOLDER')} on a computer "
    f"that has one, copy that folder here, and start with {command('serve --weights FOLDER')}."
)


@dataclass(frozen=True)
class Published:
    name: str
    repository: str
    revision: str
    sha256: str
    size: int  # bytes

    def folder(self) -> Path | None:
        """Its place in the folder that the user chose, if they chose one over the hub's cache."""
        chosen = os.environ.get(FOLDER_VARIABLE)
        return Path(chosen).expanduser() / self.name if chosen else None

    def path(self) -> Path | None:
        """The file, whole or not."""
        if folder := self.folder():
            return folder / FILE if (folder / FILE).is_file() else None
        from huggingface_hub import try_to_load_from_cache

        found = try_to_load_from_cache(self.repository, FILE, revision=self.revision)
        return Path(found) if isinstance(found, str) else None

    def is_ready(self) -> bool:
        try:
            path = self.path()
            return path is not None and _hash(path, path.stat().st_mtime_ns) == self.sha256
        except OSError:  # it may not be read, or another worker has just thrown it away
            return False

    def require(self) -> Path:
        _check_runtime()
        if not (self.is_ready() and (path := self.path())):
            raise NoWeights(
                f"encoder: the weights of {self.name} have not been downloaded. Run "
                f"{command('download')}, or ask for them at /encoders/download."
            )
        return path


PUBLISHED = {
    each.name: each
    for each in (
        Published(
            "mobilenet",
            "timm/mobilenetv2_100.ra_in1k",
            "5afa12513b048c79b9147a5d210e9bdc50035481",
            "55ea4fb3a96010b933710ebf44fc965b070d5cd054d3f35e44f2d1320b4a714e",
            14_184_144,
        ),
        Published(
            "dinov2",
            "facebook/dinov2-small",
            "ed25f3a31f01632728cabb09d1542f84ab7b0056",
            "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1",
            88_249_960,
        ),
    )
}


@cache
def _hash(path: Path, _modified: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _check_runtime() -> None:
    """On Windows, ONNX Runtime needs a library that neither its wheel nor Python brings."""
    try:
        if platform.system() == "Windows":
            ctypes.CDLL("msvcp140_1.dll")
    except OSError:
        raise NoWeights(
            "The pretrained networks need Microsoft's Visual C++ Redistributable. Install it with "
            "“winget install Microsoft.VCRedist.2015+.x64”, and try again."
        ) from None


def fetch(wanted: Collection[Published]) -> Iterator[tuple[int, int]]:
    """Download those that are missing, giving the bytes done and their total as it goes."""
    if wanted:
        _check_runtime()
    missing = [each for each in wanted if not each.is_ready()]
    done, total = 0, sum(each.size for each in missing)
    for each in missing:
        running = Download.of(each)
        while not finished(running.outcome, seconds=0.2):
            yield done + running.done, total
        running.outcome.result()
        done += each.size
    yield done, total


@dataclass
class Download:
    """It has a thread of its own, so a whole class can wait for one, and any of them may leave."""

    published: Published
    done: int = 0
    outcome: Future[None] = field(default_factory=Future)

    @staticmethod
    def of(published: Published) -> "Download":
        with _starting:
            if published not in _latest or _latest[published].outcome.done():
                _latest[published] = Download(published)
                Thread(target=_latest[published]._run, daemon=True).start()
            return _latest[published]

    def _run(self) -> None:
        try:
            self._fetch()
        except Exception as error:  # the hub's two ways of downloading each have their own
            failure = NoWeights(_explained(self.published, error))
            failure.__cause__ = error
            self.outcome.set_exception(failure)
        else:
            self.outcome.set_result(None)

    def _fetch(self) -> None:
        """The hub's client locks out other workers, and names the file only once it is whole."""
        from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
        from tqdm import tqdm

        download, published = self, self.published

        class Bar(tqdm):  # type: ignore[type-arg]
            def __init__(self, **settings: Any) -> None:
                settings["desc"] = f"Downloading {published.name}"
                super().__init__(**settings)

            def update(self, n: Any = 1) -> None:
                super().update(n)
                download.done = min(int(self.n), published.size)

        # With no connection this fails at once, where the download would retry for half a minute.
        address = hf_hub_url(published.repository, FILE, revision=published.revision)
        get_hf_file_metadata(address, token=False, timeout=10)
        path = hf_hub_download(
            published.repository,
            FILE,
            revision=published.revision,
            local_dir=published.folder(),
            force_download=bool(published.path()) and not published.is_ready(),
            token=False,
            tqdm_class=Bar,
        )
        if not published.is_ready():
            for damaged in (Path(path).resolve(), Path(path)):  # the cache links to its files
                damaged.unlink(missing_ok=True)
            raise Altered
        home = published.folder() or Path(path).parents[2]
        for abandoned in home.rglob(f"*{published.sha256}*.incomplete"):
            abandoned.unlink(missing_ok=True)


class Altered(Exception):
    """What arrived is not what was published."""


_starting = Lock()
_latest: dict[Published, Download] = {}


def _explained(published: Published, error: Exception) -> str:
    weights = f"The weights of {published.name} ({published.size / 1e6:.0f} MB)"
    unwritable = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EACCES, errno.EROFS, errno.ENOTDIR)
    if isinstance(error, OSError) and error.errno in unwritable:
        return (
            f"{weights} could not be saved: {error.strerror}. Make room and try again, or name "
            f"another folder in {FOLDER_VARIABLE}."
        )
    if isinstance(error, Altered):
        return f"{weights} arrived altered, so they were thrown away. {ADVICE}"
    return f"{weights} could not be fetched from the Hugging Face hub. {ADVICE}"
