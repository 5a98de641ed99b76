"""What every JSON request has in common."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from ...strict import Strict, whole

Gone = Callable[[], Awaitable[object]]  # returns once the client has left


class Ask(Strict):
    decimals: Annotated[int, whole(0, 15)] | None = Field(
        default=None, description="Round the arrays in the answer, to make it smaller."
    )

    async def prepare(self, gone: Gone) -> None:
        """Wait for whatever the answer needs."""

    def seconds(self) -> float:
        """Roughly how much work the answer is, which decides where it runs."""
        return 0


def examples(*bodies: dict[str, Any]) -> ConfigDict:
    """Bodies for `/docs` to offer. The tests send each of them."""
    return ConfigDict(json_schema_extra={"examples": list(bodies)})
