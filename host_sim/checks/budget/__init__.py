"""Measures the firmware's heap, stack and redraws on a 32-bit MicroPython. docs/budgets.md explains how."""


class BudgetError(Exception):
    """A measure could not be taken."""


class DoesNotFitError(BudgetError):
    """The firmware needs far more heap than any board has."""
