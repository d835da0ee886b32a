"""Chance, and dice as people type them."""
