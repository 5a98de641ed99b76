"""The home page's one number."""

from ...digits.examples import examples


def supplied_digits() -> int:
    return len(examples().labels)
