"""`make soak`: a daemon process under faults and load. docs/reliability.md has the results."""
