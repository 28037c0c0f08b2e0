"""`python -m edged` is the `edged` command."""

from edged.cli.main import main

main(prog_name="edged")
