"""The house, the scripted model, the clock and the servers that tests and benchmarks share."""
