"""The numbers in the lessons' text, from the same functions that answer the API."""

from .digit_lesson import digits
from .vector_lesson import claim, degrees, outline, vectors

__all__ = ["claim", "degrees", "digits", "outline", "vectors"]
