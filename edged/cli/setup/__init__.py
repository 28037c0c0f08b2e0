"""Getting a box working: the installed command, and what `edged init` and `edged doctor` do."""
