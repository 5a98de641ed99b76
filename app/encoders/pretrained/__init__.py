"""Networks that others have trained: their published weights, and graphs built from them."""
