"""Sheets, the party, and the one route to each track."""
