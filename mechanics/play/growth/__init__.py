"""Making whole characters, their cards, and levelling them up."""
