"""Faction tracking (SRD p. 190)."""
