"""A small convolutional network with hand-written forward and backward passes."""
