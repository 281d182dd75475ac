import pytest

from tests.releases.record import checksums
from tests.rig.releases import FIRST, SECOND


@pytest.mark.parametrize(("release", "count"), [(FIRST, 8), (SECOND, 20)], ids=["first", "second"])
def test_no_released_migration_was_edited_and_none_was_put_before_one(release, count):
    released = (release / "migrations.sha256").read_text().splitlines()
    assert checksums(release.parents[2]).splitlines()[:count] == released
