"""The recipe that trains the adapter. It runs from a checkout and is never installed."""
