"""Small neural networks in NumPy, with every gradient written out by hand.

Read in this order: `layers`, `loss`, `network`, `training`. Then `dense` and `convnet` put the
layers together, and `convolution` holds the one layer that is arranged for speed. `contrastive`
is a second loss, and `towers` uses it to train words and pictures together.
"""
