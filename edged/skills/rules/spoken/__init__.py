"""Rules made by voice."""
