class RuleError(Exception):
    """A refusal. Its message is a plain sentence for the player that says what to do instead."""


class LimitError(RuleError):
    """A refusal that the GM may overrule."""
