"""What characters and adversaries have in common."""
