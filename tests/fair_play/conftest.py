import pytest

from tests.rig.due import at_once


@pytest.fixture
def own(alone):
    """An installation whose errands are done as they are asked for."""
    services, api, sql = alone()
    at_once(services)
    return services, api, sql
