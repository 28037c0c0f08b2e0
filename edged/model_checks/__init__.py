"""Shows that each model is whole and runs on this machine, and mends those that are not."""
