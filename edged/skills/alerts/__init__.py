"""Alerts are the things that ring: timers, alarms and reminders."""
