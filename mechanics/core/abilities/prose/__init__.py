"""Reads a feature's prose as an ability. A wrong guess is worse than none, so doubt leaves it unread."""
