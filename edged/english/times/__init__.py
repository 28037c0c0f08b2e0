"""Reads and words lengths of time, days and schedules.

Date libraries were no help here: they guess where they should refuse, and know neither repeats
nor that "at seven" has two readings.
"""
