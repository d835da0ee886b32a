"""Drawings. Each takes plain values and returns a PNG, so it can run on a worker thread."""
