from bot.pipeline.handlers import Handlers

handlers = Handlers("Odds")
