"""Results and entities put into words and buttons."""
