"""`finswarm serve` for a team, as far as it goes with no database. deploy/integration tests the rest."""

import sys

import pytest

BOTH = ("--postgres", "postgresql://", "--redis", "redis://")


@pytest.fixture(autouse=True)
def _without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "aegra_api", None)


@pytest.mark.parametrize("flags", [BOTH[:2], BOTH[2:], ("--workers", "3")])
def test_half_a_team_is_wrong_usage(run, flags):
    code, _, err = run("serve", *flags)
    assert (code, "needs both --postgres and --redis" in err) == (2, True)


def test_without_the_extra_it_says_how_to_get_it(run):
    code, _, err = run("serve", *BOTH)
    assert (code, len(err.splitlines()), "pip install '.[team]'" in err) == (1, 1, True)
