"""The GM's guide, and what the table sees of the adventure."""
