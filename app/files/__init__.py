"""Bytes into arrays: images, zips and folder layouts."""
