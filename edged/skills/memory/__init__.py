"""Remembers, recalls and forgets, and learns names and phrases."""
