"""Carrying and using gear, whose costs depend on danger and rests."""
