"""The contrastive loss with plain loops."""

from math import exp, log

import numpy as np


def cosine(a, b):
    return float(np.dot(a, b) / np.linalg.norm(a) / np.linalg.norm(b))


def contrastive_loss(vectors, groups, temperature, across=False):
    count, losses = len(vectors), []
    for n in range(count):
        others = [k for k in range(count) if k != n]
        if across:
            others = [k for k in others if (k < count / 2) != (n < count / 2)]
        odds = {k: exp(cosine(vectors[n], vectors[k]) / temperature) for k in others}
        if partners := [k for k in others if groups[k] == groups[n]]:
            losses.append(np.mean([-log(odds[k] / sum(odds.values())) for k in partners]))
    return np.mean(losses) if losses else 0
