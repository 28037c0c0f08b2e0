"""The `edged` command: a module for each group of subcommands."""
