"""`make soak`: a daemon process under faults and load. docs/measurements.md has the results."""
