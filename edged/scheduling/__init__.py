"""Times of day, patterns of days, and running jobs when they come due."""
