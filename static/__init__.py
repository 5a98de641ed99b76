"""Styles and scripts, served as they are."""
