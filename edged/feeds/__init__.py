"""Fetches from outside services, and indexes what is large in a child process."""
