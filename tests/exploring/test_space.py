"""What `explore` works out, held to plain NumPy and to answers that were planted."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_digits
from sklearn.linear_model import Ridge

import picturespace as ps
from picturespace.space import review
from tests.exploring.samples import clustered, cosines_of, swatch, swatches, written


@given(st.integers(2, 1200), st.integers(1, 40), st.integers(0, 99))
def test_neighbours_and_pairs_are_those_of_the_whole_table(count, width, seed):
    rows, _ = clustered(count, width, seed=seed)
    space, table, k = ps.explore(rows), cosines_of(rows), min(10, count - 1)
    best = -np.sort(-table)[:, :k]
    np.testing.assert_allclose(np.take_along_axis(table, space.neighbours, 1), best, atol=1e-5)
    np.testing.assert_allclose(space.cosines, best, atol=1e-5)
    pairs = np.sort(table[np.triu_indices(count, 1)])[::-1][:10]
    np.testing.assert_allclose(
        table[*space.duplicates[:10].T], pairs[: len(space.duplicates)], atol=1e-5
    )
    assert len({tuple(pair) for pair in space.duplicates}) == len(space.duplicates)
    np.testing.assert_allclose(np.linalg.norm(space.sphere, axis=1), 1)


def test_the_map_keeps_more_neighbours_than_the_sphere_and_says_how_many():
    rows = load_digits().data[:500]
    space = ps.explore(rows)
    for points, said in [(space.sphere, space.sphere_keeps), (space.map, space.map_keeps)]:
        near = np.linalg.norm(points[:, None] - points, axis=2).argsort()[:, 1:11]
        shared = [len(set(a) & set(b)) for a, b in zip(near, space.neighbours, strict=True)]
        assert said == pytest.approx(np.mean(shared) / 10, abs=0.005)
    assert space.map_keeps > 1.4 * space.sphere_keeps
    assert np.abs(space.map).max() == pytest.approx(1)


@pytest.mark.parametrize(
    "rows", [np.eye(2), np.ones((5, 3)), np.eye(3) * 1e300, np.c_[[1, -2, 3, 4]], np.eye(30)]
)
def test_the_smallest_and_flattest_sets_still_have_places(rows):
    space = ps.explore(rows, np.arange(len(rows)) % 2)
    assert np.isfinite(np.c_[space.sphere, space.map]).all()
    assert (space.neighbours != np.arange(len(rows))[:, None]).all()
    assert "<iframe" in space._repr_html_()


def test_zero_vectors_are_set_aside_and_named_and_rows_keep_their_numbers():
    rows, labels = clustered(40)
    rows[[3, 17]], rows[30], labels[25] = 0, 2 * rows[20], 0
    space = ps.explore(rows, labels, names=[f"p{n}" for n in range(40)])
    assert space.set_aside.tolist() == [3, 17]
    assert "“p3”, “p17”" in space.notes[-1]
    assert np.flatnonzero(np.isnan(space.map[:, 0])).tolist() == [3, 17]
    assert (space.neighbours[3] == -1).all()
    assert not np.isin(space.neighbours, [3, 17]).any()
    assert space.duplicates[0].tolist() == [20, 30]
    assert dict(zip(space.suspects.tolist(), space.suggestions, strict=True)) == {25: "1", 30: "2"}


def test_planted_wrong_labels_come_first_even_where_no_line_parts_the_kinds():
    digits, rng = load_digits(), np.random.default_rng(0)
    angles = rng.uniform(0, 2 * np.pi, 900)
    ring = np.c_[np.cos(angles), np.sin(angles)], (angles * 3 / np.pi).astype(int) % 2
    for rows, labels in [(digits.data, digits.target), ring]:
        planted, wrong = rng.choice(len(rows), 30, replace=False), labels.copy()
        wrong[planted] = (labels[planted] + 1) % (labels.max() + 1)
        assert np.isin(planted, ps.explore(rows, wrong).suspects[:45]).mean() >= 0.9


def test_the_closed_form_is_what_refitting_without_each_row_gives():
    rows, labels = clustered(30, 5, spread=1)
    judge = review._Judge(rows.astype("f4"), labels, np.ones(30, bool), labels[:, None])
    alpha, wanted = 0.1 * judge.variances.mean(), np.eye(3)[labels]
    for n in (0, 7):
        ridge = Ridge(alpha).fit(np.delete(rows, n, 0), np.delete(wanted, n, 0))
        np.testing.assert_allclose(judge._linear([n], 0.1), ridge.predict(rows[[n]]), atol=1e-4)


def test_the_score_beside_chance_and_another_set_of_vectors():
    rows, labels = clustered(90, spread=1.5)
    space = ps.explore(rows, labels, other=rows[:, :2])
    named = labels[cosines_of(rows).argmax(axis=1)]
    assert space.score.right == (named == labels).sum() == space.score.confusion.trace() < 90
    assert space.score.chance == pytest.approx(29 / 89)
    assert space.other.score.right == (labels[cosines_of(rows[:, :2]).argmax(1)] == labels).sum()
    assert space.agreement < 0.6
    assert ps.explore(rows, other=3 * rows).agreement == 1
    assert ps.explore(rows).score is None


def test_pictures_by_every_way_in_and_searching_by_a_new_one(tmp_path):
    folder = written(tmp_path / "photos", swatches() | {"red/broken.png": b"not a picture"})
    space = ps.explore(folder, encoder="pixels")
    assert (space.kinds, space.score.accuracy) == (["blue", "green", "red"], 1)
    assert [each.name for each in space.skipped] == ["photos/red/broken.png"]
    loaded = ps.load(folder)
    assert (ps.explore(loaded, encoder="pixels").neighbours == space.neighbours).all()
    own = ps.explore(clustered(18)[0], pictures=loaded)
    assert (own.names, own.labels, own.pixels.score.right) == (space.names, space.labels, 18)
    new = written(tmp_path, {"new.png": swatch("green", 999)}) / "new.png"
    assert {space.labels[row] for row, _ in space.search(new, 5)} == {"green"}


@pytest.mark.parametrize("channels", [1, 3])
def test_pictures_may_come_as_a_model_takes_them(channels):
    grey = np.random.default_rng(0).choice([0, 0.2, 1], (6, 5, 4))
    standardised = 4 * grey[:, None].repeat(channels, axis=1) - 2
    plain, *others = (
        ps.explore(np.eye(6), pictures=at, cache=False) for at in (grey, 16 * grey, standardised)
    )
    assert [at.items.thumbnails for at in others] == [plain.items.thumbnails] * 2


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"vectors": [[1, 2], [3]]}, "row 1: it holds 1 numbers, but row 0 holds 2"),
        ({"vectors": [[1, 2], [3, "x"]]}, "row 1, column 1"),
        ({"vectors": np.ones((3, 4097))}, "the limit is 4,096"),
        ({"vectors": np.broadcast_to(1.0, (10**7, 9))}, "limit of 200,000 vectors"),
        ({"vectors": np.eye(3), "labels": [1, 2]}, "2 labels for 3 vectors"),
        ({"vectors": np.eye(3), "pictures": np.ones((5, 4, 4))}, "there are 5 for 3 vectors"),
        ({"vectors": np.eye(3), "pictures": np.ones((2, 4, 4))}, "there are 2 for 3 vectors"),
        ({"vectors": np.eye(2), "pictures": [np.eye(4), np.eye(5)]}, "must all be one size"),
        ({"vectors": np.eye(3), "encoder": "clip"}, "encoder: must be"),
        ({"vectors": "nowhere.npy"}, "no file or folder"),
    ],
)
def test_refusals(given, message):
    with pytest.raises(ps.BadInput, match=message):
        ps.explore(**given)
