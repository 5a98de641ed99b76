"""Refusals whose message is a sentence meant for the user."""


class BadInput(ValueError):
    """The input cannot be used. The message says what was wrong and what is allowed."""


class NotFound(BadInput):
    """The input names something that does not exist."""


class TooLarge(BadInput):
    """The input is past a stated limit."""


class NoWeights(BadInput):
    """A pretrained network's weights are not here, could not be fetched, or cannot be run."""
