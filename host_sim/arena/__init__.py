"""Measures how well Pool Party's computer players play."""
