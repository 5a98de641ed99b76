"""What JSON requests have in common."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from ...strict import Strict, whole


class Rounded(Strict):
    decimals: Annotated[int, whole(0, 15)] | None = Field(
        default=None, description="Round the arrays in the answer, to make it smaller."
    )


def examples(*bodies: dict[str, Any]) -> ConfigDict:
    """Bodies for `/docs` to offer. The tests send each of them."""
    return ConfigDict(json_schema_extra={"examples": list(bodies)})


def check_choice(body: BaseModel, *names: str, required: bool = True) -> None:
    given = [name for name in names if getattr(body, name) is not None]
    if len(given) > 1 or (required and not given):
        many, held = "exactly" if required else "at most", " and ".join(given) or "none of them"
        raise ValueError(f"must hold {many} one of {', '.join(names)}, but holds {held}")
