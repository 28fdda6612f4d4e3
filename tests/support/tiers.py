"""`make test` has five minutes, so it leaves some cases to `make thorough`.

CI runs a share of those, which changes with the commit.
"""

import pytest

thorough = pytest.mark.thorough


def sampled(cases, quick=None):
    """Cases for `parametrize`, of which only those in `quick`, or the first, always run."""
    cases = list(cases)
    quick = cases[:1] if quick is None else quick
    assert all(case in cases for case in quick)
    return [pytest.param(case, marks=() if case in quick else thorough) for case in cases]
