"""The game: synchronous rules with no Discord, SQL, clock or global randomness."""
