"""The rows that `make budget` prints."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass
class Row:
    measure: str
    value: float
    unit: str
    budget: float | None
    note: str = ""
    is_estimate: bool = False  # it never fails the run
    broken: bool = False  # the run went wrong, whatever the figure

    @property
    def fails(self) -> bool:
        return self.broken or (self._is_over and not self.is_estimate)

    @property
    def _is_over(self) -> bool:
        return self.budget is not None and round(self.value) > self.budget

    def __str__(self) -> str:
        numbers = (self.value, self.budget)
        cells = ["none" if it is None else f"{it:,.0f} {self.unit}" for it in numbers]
        verdict = "FAILS" if self.fails else "over budget" if self._is_over else "ok"
        line = _line(self.measure, cells, verdict)
        return f"{line}\n    {self.note}" if self.note else line


def print_table(rows: Iterable[Row]) -> bool:
    """Prints each row as it comes, and tells whether they all pass."""
    print(_line("Measure", ["Measured", "Budget"], ""), flush=True)
    passed = True
    for row in rows:
        print(row, flush=True)
        passed = passed and not row.fails
    return passed


def _line(measure: str, cells: list[str], verdict: str) -> str:
    return f"{measure:58}{''.join(cell.rjust(10) for cell in cells)}  {verdict}".rstrip()
