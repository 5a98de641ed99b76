"""Settings for a process that does a great many small matrix products."""

import numpy as np
from threadpoolctl import threadpool_limits


def tune_for_small_arrays() -> None:
    # More BLAS threads would only wait for one another, and take cores from other workers.
    threadpool_limits(1)
    # glibc hands a step's working arrays back to the system and faults them in again at the next,
    # until it has once freed a block larger than they are: see M_MMAP_THRESHOLD in mallopt(3).
    np.empty(4 << 20, np.uint8)
