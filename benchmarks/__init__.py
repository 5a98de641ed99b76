"""Timings beside peers, and accuracy on public data. `make bench` runs them."""
