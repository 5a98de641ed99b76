"""Trained weights and supplied data. See README.md here."""
