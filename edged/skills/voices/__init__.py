"""Learns the voices of the household, tells them apart, and forgets them."""
