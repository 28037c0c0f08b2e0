"""Sets the lights for a mood, and meets needs such as "I'm leaving"."""
