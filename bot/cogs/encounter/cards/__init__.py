"""This system's replies, as plain data."""
