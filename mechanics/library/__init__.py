"""A table's own content coming in from files, and its campaign going out."""
