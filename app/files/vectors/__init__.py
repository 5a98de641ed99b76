"""Files of vectors, and of their names and labels: NumPy's arrays, and tables as people save them."""
