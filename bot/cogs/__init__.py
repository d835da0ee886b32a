"""A folder per system: options in, one rule called, its result handed to a card."""
