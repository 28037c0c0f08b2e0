"""What every bridge shares: its devices as plain values, and their life on the broker."""
