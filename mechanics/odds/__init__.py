"""Odds and advice. Each is a pure function of plain values, so it can run on a worker thread."""
