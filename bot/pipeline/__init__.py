"""The one path for commands, buttons, menus and forms: access, transaction, replies."""
