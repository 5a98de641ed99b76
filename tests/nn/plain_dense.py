"""A network with one hidden layer, written out with none of the product's code."""

import numpy as np


def hidden_of(weights, points):
    return np.maximum(points @ weights["hidden1"].T + weights["hidden1_bias"], 0)


def probabilities_of(weights, points):
    powers = np.exp(hidden_of(weights, points) @ weights["scores"].T + weights["scores_bias"])
    return powers / powers.sum(axis=-1, keepdims=True)


def loss_of(weights, points, labels):
    return -np.log(probabilities_of(weights, points)[np.arange(len(labels)), labels]).mean()
