"""The real bot and a real database on a simulated Discord. The tests drive it the same way."""
