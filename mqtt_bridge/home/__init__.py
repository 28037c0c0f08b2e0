"""The live home: its devices, their states, and what becomes of commands."""
