"""Takes what the box is playing out of what its microphone hears."""
