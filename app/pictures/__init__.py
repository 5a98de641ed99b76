"""Shape pictures, collections, and the experiments on them."""
