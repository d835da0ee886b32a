"""A cog per system: options in, one rule called, its result handed to a card.

Each module here declares its handlers as it is imported.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
