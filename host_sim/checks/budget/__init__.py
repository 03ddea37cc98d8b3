"""Measures the firmware's heap, stack and redraws, with a 32-bit MicroPython."""


class BudgetError(Exception):
    """A measure could not be taken."""


class DoesNotFitError(BudgetError):
    """The firmware needs far more heap than any board has."""
