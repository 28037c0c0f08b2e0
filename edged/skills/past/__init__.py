"""The house's past: recording what devices did and why, and answering questions about it."""
