"""Results, and timing that treats every contender alike."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from time import perf_counter


@dataclass
class Result:
    what: str
    value: float
    unit: str
    must: float | None = None
    aim: float | None = None
    detail: str = ""

    def meets(self, target: float | None) -> bool:
        more_is_better = self.unit in ("×", "fps", "%")
        return target is None or (self.value >= target if more_is_better else self.value <= target)

    def __str__(self) -> str:
        targets = {"must": self.must, "aim": self.aim}
        verdicts = [
            f"{name} {target:g} {'met' if self.meets(target) else 'MISSED'}"
            for name, target in targets.items()
            if target is not None
        ]
        return f"{self.what:<58}{self.value:>9.2f} {self.unit:<4} " + "; ".join(
            [*verdicts, self.detail]
        )


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def race(contenders: dict[str, Callable[[], object]], rounds: int = 7) -> dict[str, float]:
    """Median seconds. They take turns, so that a slow spell of the machine falls on them all."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, work in contenders.items():
            times[name].append(seconds(work))
    return {name: median(taken[1:]) for name, taken in times.items()}  # the first is a warm-up


def fastest(times: dict[str, float], prefix: str) -> tuple[str, float]:
    return min(((n, t) for n, t in times.items() if n.startswith(prefix)), key=lambda pair: pair[1])
