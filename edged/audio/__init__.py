"""Sound as values, and the sound cards that record and play it."""
