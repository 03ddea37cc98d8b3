"""The rows that `make budget` prints."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass
class Row:
    measure: str
    value: float
    unit: str
    budget: float
    note: str = ""
    broken: bool = False  # the run went wrong, whatever the figure

    @property
    def fails(self) -> bool:
        return self.broken or round(self.value) > self.budget

    def __str__(self) -> str:
        cells = [f"{number:,.0f} {self.unit}" for number in (self.value, self.budget)]
        line = _line(self.measure, cells, "FAILS" if self.fails else "ok")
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
