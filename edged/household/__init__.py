"""Weather, calendar, mail and the TV guide."""
