"""Finds the smallest heap that a run fits in. Fragmentation can make a larger one fail too."""

from collections.abc import Callable
from dataclasses import dataclass

from host_sim.checks.budget import DoesNotFitError
from host_sim.checks.budget.runner import KB

_LARGEST_KB = 512
_RUN_OF_FITS = 3  # consecutive sizes that must fit
_STRIDE_KB = 6  # between the sizes tried from there up to the budget


@dataclass
class Search:
    smallest_kb: int  # this fits, and so does each larger size that was tried
    outcomes: dict[int, str]  # by size in KB: what went wrong, or nothing

    def summary(self) -> str:
        fits = sorted(size for size, failure in self.outcomes.items() if not failure)
        text = (
            "it fits " + ", ".join(str(size) for size in fits if size >= self.smallest_kb) + " KB"
        )
        if fits[0] < self.smallest_kb:
            text += f", and {fits[0]} KB happens to"
        failure = self.outcomes.get(self.smallest_kb - 1)
        return f"{text}\n    at {self.smallest_kb - 1} KB, {failure}" if failure else text


def smallest_heap(attempt: Callable[[int], str], budget_kb: int, too_small_kb: int = 0) -> Search:
    """`attempt` takes a size in bytes, and returns what went wrong or nothing.

    Bisects, then climbs until a run of sizes fits, and so do others up to the budget.
    """
    outcomes: dict[int, str] = {}

    def fits(size_kb: int) -> bool:
        if size_kb not in outcomes:
            outcomes[size_kb] = attempt(size_kb * KB)
        return not outcomes[size_kb]

    def sizes_from(least_kb: int) -> list[int]:
        run = range(least_kb, least_kb + _RUN_OF_FITS)
        return [*run, *range(budget_kb, run[-1], -_STRIDE_KB)]

    low, high = too_small_kb, max(budget_kb, too_small_kb + _STRIDE_KB)
    while not fits(high):
        if high >= _LARGEST_KB:
            raise DoesNotFitError(f"it does not even fit in {high} KB: {outcomes[high]}")
        low, high = high, high * 5 // 4
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if fits(middle) else (middle, high)
    while not all(map(fits, sizes_from(high))):
        high = max(size for size, failure in outcomes.items() if failure) + 1
    return Search(high, outcomes)
