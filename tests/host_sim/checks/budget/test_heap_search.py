import pytest

from host_sim.checks.budget import BudgetError
from host_sim.checks.budget.heap import smallest_heap
from host_sim.checks.budget.runner import KB


def needing(least_kb, unlucky=()):
    return lambda heap: "too small" if heap < least_kb * KB or heap // KB in unlucky else ""


@pytest.mark.parametrize("least_kb", [1, 80, 112, 113, 300])
def test_it_finds_the_smallest_heap(least_kb):
    assert smallest_heap(needing(least_kb), 112).smallest_kb == least_kb


def test_a_lucky_fit_below_a_failure_does_not_count():
    search = smallest_heap(needing(80, unlucky=[100]), 112)
    assert search.smallest_kb == 101
    assert search.summary() == (
        "it fits 101, 102, 103, 106, 112 KB, and 80 KB happens to\n    at 100 KB, too small"
    )


def test_a_lucky_fit_at_the_budget_does_not_count():
    assert smallest_heap(needing(112, unlucky=[114]), 112).smallest_kb == 115


def test_it_gives_up_on_what_never_fits():
    with pytest.raises(BudgetError, match="too small"):
        smallest_heap(needing(10_000), 112)
