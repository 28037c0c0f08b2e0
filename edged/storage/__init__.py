"""The SQLite database and the few files beside it."""
