"""From calls to device commands, answers, questions or refusals: plain functions, no I/O."""
