"""Makes the tables of Pool Party's computer players, and measures how well they play."""
