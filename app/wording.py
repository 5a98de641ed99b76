"""Pieces of the sentences that users read."""

import shutil
import sysconfig
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

MOST_QUOTED = 12


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def fixed(value: float, decimals: int = 4) -> str:
    """Rounded as a person would round the printed number, with a true minus sign."""
    rounded = Decimal(str(value)).quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    return f"{rounded or abs(rounded):,}".replace("-", "−")


def percent(share: float, decimals: int = 1) -> str:
    return f"{fixed(100 * share, decimals)}%"


def quoted(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_QUOTED:,} more" if len(names) > MOST_QUOTED else ""
    return ", ".join(f"“{name}”" for name in names[:MOST_QUOTED]) + more


def command(arguments: str) -> str:
    """Our command in quotes, as it must be typed here. `make run` leaves it off the PATH."""
    program = Path(sysconfig.get_path("scripts"), "picturespace")
    is_local = not shutil.which(program.name) and program.is_relative_to(Path.cwd())
    return f"“{program.relative_to(Path.cwd()) if is_local else program.name} {arguments}”"
