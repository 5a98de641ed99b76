"""A network with its kinds, preparation and sphere; recipes; the saved file."""
