"""Runs the benchmarks named on the command line, or all of them. Fails if a "must" is missed."""

import os
import platform
import sys
from importlib import import_module

# Some hosts pin OpenBLAS to an older kernel, which would slow NumPy and not its peers.
# And some keep no bytecode, so that every launch would be a first one.
for variable in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "PYTHONDONTWRITEBYTECODE"):
    os.environ.pop(variable, None)

SECTIONS = (
    "arithmetic",
    "requests",
    "endpoints",
    "interface",
    "pages",
    "phone",
    "lesson",
    "lab",
    "hall",
    "fairness",
    "growth",
    "photos",
    "cameras",
    "explore",
    "explore_large",
)


def main() -> int:
    import numpy as np
    from threadpoolctl import threadpool_info

    from picturespace.nn.speed import tune_for_small_arrays

    tune_for_small_arrays()
    kernel = threadpool_info()[0].get("architecture") if threadpool_info() else "the system's"
    versions = f"Python {platform.python_version()}, NumPy {np.__version__} ({kernel})"
    print(f"{os.cpu_count()} cores, {versions}")
    missed = []
    for section in sys.argv[1:] or SECTIONS:
        print(f"\n{section}")
        for result in import_module(f"benchmarks.{section}").run():
            print(f"  {result}", flush=True)
            missed += [result.what] * (not result.meets(result.must))
    print(f"\nMissed: {'; '.join(missed)}" if missed else "\nEvery must holds.")
    return bool(missed)


sys.exit(main())
