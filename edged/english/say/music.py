"""Music and radio."""
