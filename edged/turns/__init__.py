"""A request in, a reply out. `assistant.py` tells a whole turn in order."""
