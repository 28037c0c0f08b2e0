"""The house at a glance."""
