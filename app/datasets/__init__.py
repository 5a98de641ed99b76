"""Labelled pictures: shapes, collections, and their splits."""
