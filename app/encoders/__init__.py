"""What turns pictures into vectors: the small network, with its recipe and saved file."""
