import pytest


def sampled(cases, *quick):
    """Parameters of which `make test` runs only the `quick` ones. The rest are a sweep."""
    cases = list(cases)
    assert all(case in cases for case in quick), quick
    return [
        pytest.param(
            *case if isinstance(case, tuple) else [case],
            marks=[] if case in quick else [pytest.mark.sweep],
        )
        for case in cases
    ]
