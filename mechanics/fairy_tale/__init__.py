"""Fairy tale campaigns (SRD p. 200)."""
