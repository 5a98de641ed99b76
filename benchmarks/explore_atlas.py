"""Embedding Atlas's map of a file of vectors, made again for each line of input.

It imports nothing of ours, so that it can run in an environment of its own.
"""

import sys
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from embedding_atlas.projection import compute_projection

vectors_file, map_file = sys.argv[1:]
table = pd.DataFrame({"vector": list(np.load(vectors_file))})
for _ in sys.stdin:
    # With its defaults, and an empty cache, which would otherwise hold the answer.
    with TemporaryDirectory() as cache:
        found = compute_projection(table, inputs="vector", modality="vector", cache_root=cache)
    np.save(map_file, found[["projection_x", "projection_y"]].to_numpy())
    print("done", flush=True)
