"""Plumbing that any part may use: the clock, threads, tasks, files and errors."""
