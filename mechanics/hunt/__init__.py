"""The Hunt (SRD p. 202)."""
