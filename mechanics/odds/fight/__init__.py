"""The odds of a fight, from playing it many times on the real rules."""
