"""What the chapters on convolution show and say, over many digits."""

import numpy as np
import pytest

from picturespace.digits.blocks import rebuild_bitmap
from picturespace.digits.comparing import accuracy_when_moved
from picturespace.digits.conv import conv_reader
from picturespace.digits.dense import DenseRecipe, digit_split, trained
from picturespace.digits.examples import examples
from picturespace.digits.filters import apply_filter
from tests.nn import plain

BITMAPS = [rebuild_bitmap(counts).astype(float) for counts in examples().counts[:20]]
LEFT = np.array([[-1.0, 0, 1], [-2, 0, 2], [-1, 0, 1]])
EDGE_FINDERS = [LEFT, LEFT.T, np.array([[-2.0, -1, 0], [-1, 0, 1], [0, 1, 2]])]


def test_each_stage_is_what_plain_loops_give():
    rng = np.random.default_rng(0)
    for bitmap in BITMAPS:
        weights = rng.integers(-2, 3, (3, 3)).astype(float)
        sums = plain.convolve(bitmap[None], weights[None, None], [0])
        pooled = plain.pool(sums.clip(0))
        stages = [sums, sums.clip(0), pooled, plain.pool(pooled)]
        for found, true in zip(vars(apply_filter(bitmap, weights)).values(), stages, strict=True):
            assert found.tolist() == true.ravel().tolist()


@pytest.mark.parametrize("weights", [*EDGE_FINDERS, np.ones((3, 3))])
def test_a_map_moves_with_its_digit_and_each_pooling_hides_more_of_the_move(weights):
    for bitmap in BITMAPS:
        still = apply_filter(bitmap, weights)
        for by in (-2, -1, 1, 2):
            moved = apply_filter(np.roll(bitmap, by, axis=1), weights)
            rolled = np.roll(still.map.reshape(32, 32), by, axis=1)
            assert (moved.map.reshape(32, 32) == rolled)[:, 3:-3].all()
            pairs = list(zip(vars(still).values(), vars(moved).values(), strict=True))[1:]
            same = [2 * np.minimum(a, b).sum() / (a + b).sum() for a, b in pairs]
            assert same[0] < same[2]


def test_some_learned_filters_look_like_edge_finders_and_many_do_not():
    ideals = np.reshape([*EDGE_FINDERS, EDGE_FINDERS[2][::-1]], (-1, 9))
    learned = conv_reader().weights["conv1"].reshape(-1, 9)
    unit = [rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in (learned, ideals)]
    likeness = np.abs(unit[0] @ unit[1].T).max(axis=1)
    assert (likeness > 0.7).sum() >= 5
    assert (likeness < 0.5).sum() >= 20


@pytest.mark.parametrize("blocks", [-1, 1])
def test_a_block_sideways_costs_stencils_about_half_and_filters_almost_nothing(blocks):
    moved = accuracy_when_moved(blocks)
    assert 0.4 < moved["linear"] < 0.6
    assert 0.4 < moved["hidden"] < 0.6
    assert moved["conv"] > accuracy_when_moved(0)["conv"] - 0.02


def test_no_seed_lets_a_hidden_layer_follow_a_moved_digit():
    points, labels, _ = digit_split().test
    moved = np.pad(points.reshape(-1, 8, 8), [(0, 0), (0, 0), (1, 0)])[:, :, :8].reshape(-1, 64)
    for seed in range(20):
        (scores,) = trained(DenseRecipe(seed=seed)).read(moved, "scores")
        assert (scores.argmax(axis=1) == labels).mean() < 0.6
