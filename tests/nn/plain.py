"""The network in plain loops, one picture and one number at a time. Slow, and easy to check."""

from itertools import product

import numpy as np


def convolve(maps, filters, biases):
    bordered = np.pad(maps, ((0, 0), (1, 1), (1, 1)))
    sums = np.zeros((len(filters), *maps.shape[1:]))
    for f, row, column in np.ndindex(sums.shape):
        patch = bordered[:, row : row + 3, column : column + 3]
        sums[f, row, column] = (patch * filters[f]).sum() + biases[f]
    return sums


def winner(maps, f, row, column):
    """The largest cell of a 2×2 window, and in a tie the first."""
    cells = [(f, 2 * row + down, 2 * column + across) for down, across in product((0, 1), (0, 1))]
    return max(cells, key=lambda cell: maps[cell])


def pool(maps):
    pooled = np.zeros((len(maps), maps.shape[1] // 2, maps.shape[2] // 2))
    for cell in np.ndindex(pooled.shape):
        pooled[cell] = maps[winner(maps, *cell)]
    return pooled


def forward(network, picture):
    w = network.weights
    conv1 = convolve(picture[None], w["conv1"], w["conv1_bias"])
    pool1 = pool(np.maximum(conv1, 0))
    conv2 = convolve(pool1, w["conv2"], w["conv2_bias"])
    pool2 = pool(np.maximum(conv2, 0))
    dense = w["vector"] @ pool2.ravel() + w["vector_bias"]
    vector = np.tanh(dense) if network.design.activation == "tanh" else np.maximum(dense, 0)
    scores = w["scores"] @ vector + w["scores_bias"]
    maps = {"conv1": conv1, "pool1": pool1, "conv2": conv2, "pool2": pool2}
    return maps | {"flat": pool2.ravel(), "vector": vector, "scores": scores}


def round_back(d_pooled, sums, maps, filters):
    """The gradients by a round's input, filters and biases."""
    bordered = np.pad(maps, ((0, 0), (1, 1), (1, 1)))
    d_maps, d_filters, d_biases = 0 * bordered, 0 * filters, np.zeros(len(filters))
    for cell in np.ndindex(d_pooled.shape):
        f, row, column = winner(sums, *cell)
        if sums[f, row, column] > 0:
            patch = np.s_[:, row : row + 3, column : column + 3]
            d_maps[patch] += d_pooled[cell] * filters[f]
            d_filters[f] += d_pooled[cell] * bordered[patch]
            d_biases[f] += d_pooled[cell]
    return d_maps[:, 1:-1, 1:-1], d_filters, d_biases


def gradients(network, picture, label):
    w, at, d = network.weights, forward(network, picture), {}
    d["scores_bias"] = np.exp(at["scores"]) / np.exp(at["scores"]).sum()
    d["scores_bias"][label] -= 1
    d["scores"] = np.outer(d["scores_bias"], at["vector"])
    slope = 1 - at["vector"] ** 2 if network.design.activation == "tanh" else at["vector"] > 0
    d["vector_bias"] = slope * (d["scores_bias"] @ w["scores"])
    d["vector"] = np.outer(d["vector_bias"], at["flat"])
    d_pool2 = (d["vector_bias"] @ w["vector"]).reshape(at["pool2"].shape)
    d_pool1, d["conv2"], d["conv2_bias"] = round_back(d_pool2, at["conv2"], at["pool1"], w["conv2"])
    d_in, d["conv1"], d["conv1_bias"] = round_back(d_pool1, at["conv1"], picture[None], w["conv1"])
    return d | {"picture": d_in[0]}
