"""Procedures that cross systems, each in one place so that its order can be read."""
