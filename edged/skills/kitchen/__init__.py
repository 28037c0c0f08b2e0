"""Kitchen help, all computed by code: sums, units, spelling, dates, the sun, a stopwatch, dice."""
