"""A guided first evening: a short adventure, played one step at a time."""
