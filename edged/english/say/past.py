"""The house's past."""
