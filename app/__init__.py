"""Picturespace: how a picture becomes numbers, and what a network does with them."""
