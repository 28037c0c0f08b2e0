"""The two usual ways to build a local assistant, which the box is timed against."""
