"""Colossal adversaries (SRD pp. 198-199)."""
