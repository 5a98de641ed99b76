"""The pictures on the home page's cards, all in one file. Each is drawn from the real numbers."""

import numpy as np

from ...datasets.shape_sets import shape_data
from ...digits.examples import HESITANT_THREE
from ...digits.readers import example_pictures, reader
from ...encoders.recipe import Recipe
from . import (
    digit_lesson,
    fullsize_chapters,
    gradient_chapters,
    nearness_chapters,
    neuron_chapters,
    vector_lesson,
)
from .marks import HEIGHT, WIDTH, gallery, text


def sheet() -> str:
    """A chapter's picture is the symbol `<lesson>-<chapter>`."""
    lessons = {
        "digits": digit_lesson.pictures(),
        "networks": neuron_chapters.pictures() | gradient_chapters.pictures(),
        "vectors": vector_lesson.pictures(),
        "photos": nearness_chapters.pictures() | fullsize_chapters.pictures(),
    }
    pictures = _beyond_the_lessons() | {
        f"{lesson}-{chapter}": picture
        for lesson, chapters in lessons.items()
        for chapter, picture in chapters.items()
    }
    symbols = "".join(
        f'<symbol id="{name}" viewBox="0 0 {WIDTH} {HEIGHT}">{picture}</symbol>'
        for name, picture in pictures.items()
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg">{symbols}</svg>'


def _beyond_the_lessons() -> dict[str, str]:
    digits = example_pictures().pictures
    (scores,) = reader("linear")(digits[HESITANT_THREE].reshape(1, -1))
    answer = [f'{{ "digit": {np.argmax(scores)},', '"scores": [', f"{scores[0]:.2f}, … ] }}"]
    return {
        "lab": gallery(shape_data(Recipe()).training.pictures[:8], 4),
        "teaching": gallery(digits[:10], 5),
        "docs": "".join(
            text(line, 30 + 10 * n, 35 + 20 * n, "accent", "start") for n, line in enumerate(answer)
        ),
    }
