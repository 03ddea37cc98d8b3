"""The main loop, the scenes and what they draw with. Private."""
