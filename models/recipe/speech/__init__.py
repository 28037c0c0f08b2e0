"""Teaches Whisper to hear a short clip alone, as it sounds in a home."""
