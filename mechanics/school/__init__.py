"""Floating magic school campaigns (SRD p. 199)."""
