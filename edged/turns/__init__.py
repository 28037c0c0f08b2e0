"""Takes a request to its reply. `assistant.py` tells a whole turn in order."""
