"""Checks on the built-in content, run by hand."""
