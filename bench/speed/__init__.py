"""`make bench`: spoken commands through the box and two baselines in; a report out."""
