"""Handwritten digits and their readers."""
