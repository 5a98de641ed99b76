"""Comparing vectors: cosines, nearest neighbours and the sphere."""
