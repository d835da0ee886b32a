"""Cards and files that look back."""
