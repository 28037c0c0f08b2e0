"""Rules, timers, alarms, reminders and lists: what the box does later, and what it keeps."""

from edged.automation.outlets import Announcement
from edged.automation.service import Automation

__all__ = ["Announcement", "Automation"]
