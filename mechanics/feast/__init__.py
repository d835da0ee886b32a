"""Feasts (SRD pp. 192-194)."""
