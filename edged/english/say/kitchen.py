"""Kitchen help."""
