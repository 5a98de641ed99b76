"""The numbers in the lessons' text, from the same functions that answer the API."""

from ...digits.examples import HESITANT_THREE
from .digit_lesson import digits, preparation
from .fullsize_chapters import fullsize
from .gradient_chapters import gradients
from .home import supplied_digits
from .nearness_chapters import nearness
from .network_lesson import networks
from .vector_lesson import claim, degrees, outline, vectors

__all__ = [
    "HESITANT_THREE",
    "claim",
    "degrees",
    "digits",
    "fullsize",
    "gradients",
    "nearness",
    "networks",
    "outline",
    "preparation",
    "supplied_digits",
    "vectors",
]
