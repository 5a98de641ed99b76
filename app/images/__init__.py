"""Image files and archives, turned into arrays."""
