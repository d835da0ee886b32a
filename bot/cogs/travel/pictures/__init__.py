"""Hex maps and point maps, drawn."""
