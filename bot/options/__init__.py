"""Options that several systems' commands share, each declared once."""
