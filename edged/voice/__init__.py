"""Joins hearing and speaking to turns."""
