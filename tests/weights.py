"""The pretrained networks' weights, for the tests that need them."""

import pytest

from picturespace.encoders.pretrained.weights import PUBLISHED, fetch


@pytest.fixture(scope="session")
def weights():
    """Downloaded once, into the usual cache, where a server finds them too."""
    list(fetch(PUBLISHED.values()))
    return PUBLISHED
