"""Le Fion de Poule."""
