"""The parts of an ability in words. `bot.ui.abilities` is the way in."""
