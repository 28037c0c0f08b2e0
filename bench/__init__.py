"""The scorer and the benchmarks, run from a checkout."""
