"""What the bot's cogs declare, for tests that cover all of it."""

from bot import Config, create_bot

REGISTRY = create_bot(Config()).pipeline.registry
COMMANDS, ACTIONS, GROUPS = REGISTRY.commands, REGISTRY.actions, REGISTRY.groups
MESSAGE_COMMANDS = REGISTRY.message_commands
