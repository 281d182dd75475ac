from datetime import UTC, datetime

import pytest

from doublesix_service.webhooks.retries import seconds_asked, waits

NOW = datetime(2026, 1, 31, 18, tzinfo=UTC)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        (" 120 ", 120),
        ("1.5", 1.5),
        ("Sat, 31 Jan 2026 18:05:00 GMT", 300),
        ("Fri, 30 Jan 2026 18:05:00 GMT", 0),
        ("9" * 400, 86_400),
        (f"Sat, 31 Jan {'9' * 30} 18:05:00 GMT", 0),
        *((nonsense, 0) for nonsense in (None, "", "soon", "-5", "nan", "²")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_retry_after_is_seconds_or_a_date(header, seconds):
    assert seconds_asked(header, NOW) == seconds


@pytest.mark.parametrize(("attempts", "least", "most"), [(1, 1, 1.5), (3, 4, 6), (40, 2400, 3600)])
def test_every_wait_has_jitter_and_none_is_over_an_hour(attempts, least, most):
    assert [waits(attempts, 500, 0, chance) for chance in (0, 1)] == [(least, 0), (most, 0)]


@pytest.mark.parametrize("status", [429, 502, 504])
def test_an_overloaded_endpoint_gets_a_rest_from_all_calls(status):
    assert [waits(attempts, status, 0, 0).webhook for attempts in (1, 3, 40)] == [1, 4, 30]


def test_a_long_retry_after_holds_back_other_calls_for_only_an_hour():
    assert waits(1, 503, 7200, 0) == (7200, 3600)
