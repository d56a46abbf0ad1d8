"""Banners over the table, and what they say."""
