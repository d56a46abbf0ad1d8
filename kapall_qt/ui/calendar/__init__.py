"""The calendar of daily deals: a month, its medals, and the year."""
