"""Tech-based campaigns (SRD pp. 195-196)."""
