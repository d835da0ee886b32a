"""Grimdark campaigns (SRD p. 195)."""
