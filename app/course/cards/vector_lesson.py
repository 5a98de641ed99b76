"""A picture for each chapter of the vector lesson."""

import numpy as np

from ...arrays import Floats
from ...datasets.shape_sets import shape_data
from ...encoders.recipe import Recipe
from ...encoders.reference import stored_model
from ...experiments.claims import hundred_seeds
from ...nn.loss import softmax
from ...space.cosines import cosines, distances, lengths
from ...space.sphere import Sphere
from .marks import bars, dots, gallery, globe, grid, text


def pictures() -> dict[str, str]:
    data, model = shape_data(Recipe()), stored_model(Recipe())
    shapes, labels, rings = data.held_out.pictures, data.held_out.labels, data.withheld.pictures
    flat, vectors, scores = model.read(shapes, "flat", "vector", "scores")
    (untrained,) = stored_model(Recipe(epochs=0)).read(shapes, "vector")
    (ring_vectors,) = model.read(rings, "vector")

    def sphere(rows: Floats, x: float, radius: float) -> str:
        return globe(Sphere.fit(rows).place(rows), labels, x, radius)

    def histogram(values: Floats, ink: str) -> str:
        counts, _ = np.histogram(values, 18)
        return bars(72 * counts / counts.max(), 14, 86, 132, [ink] * len(counts))

    cross, moved, pixels = (
        shapes[0],
        np.roll(shapes[0], -4, axis=1),
        shapes.reshape(len(shapes), -1),
    )
    by_vector = np.argsort(-cosines(vectors[:1], vectors)[0])[:4]
    by_pixels = np.argsort(distances(pixels[:1], pixels)[0])[:4]
    maps = model.feature_maps(shapes[:1])["conv1"][0]
    two_kinds = labels < 2
    with_rings = model.sphere.place(np.concatenate([vectors, ring_vectors]))
    return {
        "places": sphere(vectors, 80, 42)
        + "".join(grid(shapes[n], 7 + n % 2 * 120, 8 + n // 2 * 58, 26) for n in range(4)),
        "pixels": grid(cross, 6, 30, 40)
        + text("−", 53, 55)
        + grid(moved, 60, 30, 40)
        + text("=", 107, 55)
        + grid(cross - moved, 114, 30, 40, signed=True),
        "neighbours": gallery(shapes[[*by_pixels, *by_vector]], 4),
        "reading": grid(cross, 8, 29, 42)
        + "".join(grid(found, 60, 7 + 22 * n, 20, signed=True) for n, found in enumerate(maps))
        + bars(30 * vectors[0], 90, 50, 62),
        "landing": grid(shapes[1], 10, 31, 38)
        + text("→", 58, 55, "faint")
        + sphere(vectors, 110, 42),
        "coordinates": grid(
            vectors[np.argsort(labels[:28], kind="stable")].T, 12, 11, 136, signed=True
        ),
        "control": sphere(untrained, 42, 34) + sphere(vectors, 118, 34),
        "borders": '<path d="M38 92L122 8" stroke="var(--faint)" stroke-dasharray="4 3"/>'
        + dots(
            _centred(scores[two_kinds, :2]) * np.array([40, -40]) + np.array([80, 50]),
            labels[two_kinds],
        ),
        "depth": sphere(flat, 29, 23) + sphere(vectors, 80, 23) + sphere(scores, 131, 23),
        "unseen": grid(rings[0], 10, 31, 38)
        + text("?", 58, 55, "faint")
        + globe(with_rings, np.append(labels, [labels.max() + 1] * len(rings)), 110, 42),
        "light": gallery([shapes[1] * factor for factor in (1.3, 0.7, 0.3)], 3),
        "luck": histogram(np.array([seed["vector"] for seed in hundred_seeds()]), "accent"),
        "challenges": gallery(shapes[np.argsort(softmax(scores).max(axis=1))[:2]], 2),
        "edges": histogram(lengths(vectors), "kind2"),
    }


def _centred(values: Floats) -> Floats:
    """Shifted and scaled alike, to lie between −1 and 1."""
    return np.asarray(2 * (values - values.min()) / np.ptp(values) - 1)
