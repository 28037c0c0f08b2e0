"""Calendars, from CalDAV or from ICS files and addresses."""
