"""`make bench`, which times spoken commands through the box and two baselines."""
