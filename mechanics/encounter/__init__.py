"""Prepared fights and their Battle Points."""
