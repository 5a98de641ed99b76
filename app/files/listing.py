"""The files of an upload, with its zips opened and what cannot be a picture set aside."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ..errors import BadInput, TooLarge
from ..supervision import checkpoint
from .archives import MOST_ENTRIES, File, count_entries, list_zip
from .paths import folder_of, is_zip, shown_name, tidy
from .tables import SUFFIXES as TABLE_SUFFIXES
from .tables import Table, read_table

MOST_UNPACKED = 1_000_000_000  # bytes
MOST_TABLES = 100
LONGEST_LABEL, LONGEST_PATH = 255, 1000
SYSTEM_FILES = (".ds_store", "thumbs.db", "desktop.ini")
PROJECT_FILE, NETWORK_FILE = "picturespace.json", "network.json"
SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")


@dataclass(frozen=True, order=True)
class Skipped:
    name: str
    reason: str


@dataclass
class Listing:
    files: list[File] = field(default_factory=list)  # worth opening as images
    tables: list[Table] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    projects: list[File] = field(default_factory=list)  # the lab's own records of its pictures

    def skip(self, path: str, reason: object) -> None:
        self.skipped.append(Skipped(shown_name(path), str(reason)))


def list_files(uploads: Iterable[File]) -> Listing:
    """The files come in order of name."""
    listing, found, entries, unpacked = Listing(), [], 0, 0
    for upload in uploads:
        checkpoint()
        upload = replace(upload, path=tidy(upload.path))
        if _is_litter(upload.path):
            continue
        try:
            data = _zip_data(upload)
            entries += 1 if data is None else count_entries(data)
            check_limit(entries, MOST_ENTRIES, "files and folders")
            inside = [upload] if data is None else _inside(upload.path, data, listing)
        except TooLarge:
            raise
        except BadInput as error:
            listing.skip(upload.path, error)
            continue
        unpacked += 0 if data is None else sum(file.size for file in inside)
        found += inside
    check_limit(unpacked, MOST_UNPACKED, "bytes once unpacked")
    paths = {file.path for file in found}
    found = [file for file in found if not _is_a_projects_network(file.path, paths)]
    for file in sorted(found, key=lambda file: (shown_name(file.path), file.path)):
        try:
            _check_path(file.path)
            if file.path.lower().endswith(TABLE_SUFFIXES):
                _add_table(file, listing)
            elif file.path.rpartition("/")[2] == PROJECT_FILE:
                listing.projects.append(file)
            else:
                listing.files.append(file)
        except BadInput as error:
            listing.skip(file.path, error)
    return listing


def check_limit(amount: int, most: int, what: str) -> None:
    if amount > most:
        raise TooLarge(f"The upload holds more than {most:,} {what}, the most allowed at once.")


def _zip_data(upload: File) -> bytes | None:
    """A zip sent by itself may have any name. In a folder, a document can be a zip inside."""
    if is_zip(upload.path):
        return upload.read()
    if "/" in upload.path or upload.path.lower().endswith(SPREADSHEETS):
        return None
    data = upload.read()
    return data if data.startswith(b"PK\x03\x04") else None


def _inside(path: str, data: bytes, listing: Listing) -> list[File]:
    files, names_are_known = list_zip(path, data)
    if not names_are_known:
        listing.notes.append(
            f"“{path}” does not record the encoding of its names, so letters outside English may "
            "be garbled. Unpack it and bring the folder, or zip it again with UTF-8 names."
        )
    folder = path if is_zip(path) else f"{path}.zip"
    return [
        replace(file, path=tidy(f"{folder}/{file.path}"))
        for file in files
        if not _is_litter(f"{folder}/{file.path}")
    ]


def _add_table(file: File, listing: Listing) -> None:
    if len(listing.tables) >= MOST_TABLES:
        raise BadInput(f"Only the first {MOST_TABLES} tables are read for labels.")
    table, notes = read_table(file)
    listing.tables.append(table)
    listing.notes += notes


def _check_path(path: str) -> None:
    folders = folder_of(path)
    if len(path) > LONGEST_PATH:
        raise BadInput(f"The file's path is longer than {LONGEST_PATH:,} characters.")
    if is_zip(path):
        raise BadInput("A zip inside a zip is not opened; unpack it first.")
    if path.lower().endswith(SPREADSHEETS):
        raise BadInput("A spreadsheet is not read. If it holds the labels, save it as CSV.")
    if any(folder.startswith(".") for folder in folders[1:] or folders):
        raise BadInput("The file is in a hidden folder.")
    if any(len(folder) > LONGEST_LABEL for folder in folders):
        raise BadInput(f"The name of the file's folder is longer than {LONGEST_LABEL} characters.")


def _is_a_projects_network(path: str, paths: set[str]) -> bool:
    return path.endswith(NETWORK_FILE) and path.removesuffix(NETWORK_FILE) + PROJECT_FILE in paths


def _is_litter(path: str) -> bool:
    """Whether a program left the file there. Its owner has never seen it."""
    *folders, file = path.lower().split("/")
    if "__macosx" in folders or file.startswith("._") or file in SYSTEM_FILES:
        return True
    return path.lower().endswith(".tm/manifest.json")
