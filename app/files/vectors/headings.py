"""What people call a column or an array that is not a coordinate, likeliest first."""

import re
from collections.abc import Sequence

LABEL = ("label", "kind", "class", "category", "target", "species", "digit", "y")
NAME = ("name", "file", "path", "image", "img", "picture", "word", "title", "text", "id")
INDEX = ("", "unnamed", "index", "idx", "row", "level", "id", "no", "nr")
VECTORS = ("vector", "embedding", "feature", "x", "data")


def _word(heading: str) -> str:
    """“File_Names” is "file", and “Unnamed: 0” is "unnamed". “y3” is nothing, being numbered."""
    word = re.sub(r"^(unnamed:|level_) ?[\d.]+$", r"\1", heading.casefold())
    word = re.sub(r"[\W_]", "", word)
    word = re.sub(r"(?<=ss)es$|(?<=[^s])s$", "", word) if word != "species" else word
    return re.sub(r"^true|(?<=.)(name|path|id|number|index)$", "", word)


def called(headings: Sequence[str], words: Sequence[str]) -> list[int]:
    """The places of the headings that are among these words, in the words' order."""
    found = [_word(heading) for heading in headings]
    return [place for word in words for place, each in enumerate(found) if each == word]
