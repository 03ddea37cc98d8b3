"""Models of what is soldered or wired to the processor, each seen from its pins or bus."""
