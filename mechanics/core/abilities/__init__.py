"""Abilities as data: when they apply, what they ask and cost, and what they do."""
