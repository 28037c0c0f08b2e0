"""Shopping, to-do and other named lists."""
