"""The bridge to a Music Player Daemon."""
