"""Le Fion de Poule."""

MODULES = "rules match"  # as in `engine.pool`
