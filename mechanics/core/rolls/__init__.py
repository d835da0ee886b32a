"""Duality rolls, and what others and countdowns make of them."""
