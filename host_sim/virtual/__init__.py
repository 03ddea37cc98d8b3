"""A virtual board: its clock, drive and supervisor, its native modules and its parts."""
