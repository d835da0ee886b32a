"""Weapons, armor and their features, apart from whoever holds them."""
