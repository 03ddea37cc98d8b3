"""The parts of the console and the boards that carry them. Private."""
