"""The scenes that all games share."""
