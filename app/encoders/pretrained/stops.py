"""Where MobileNet can be looked into. Apart from its graph, which is slow to import."""

# Each is (how many maps, their side, how many pixels across one cell depends on).
STOPS = ((32, 112, 3), (144, 56, 19), (192, 28, 59), (576, 14, 267), (1280, 7, 491))
# The first is the first convolution and the last is the last. The rest are inside these blocks.
STOP_BLOCKS = ("blocks.1.1", "blocks.2.2", "blocks.4.2")
