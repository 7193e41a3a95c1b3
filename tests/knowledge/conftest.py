import pytest

from tests.knowledge.building import Knowledge


@pytest.fixture
def knowledge(redis_url):
    return Knowledge(redis_url)
