"""Files of vectors, names and labels: NumPy's arrays, and tables as people save them."""
