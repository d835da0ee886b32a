import asyncio
import os
import platform
import sys

from benchmarks import chronicle, commands, dice, fights, isolation, limits, load, notes, odds

PARTS = {
    "roll": lambda: asyncio.run(commands.stored_roll()),
    "dice": dice.main,
    "scale": lambda: asyncio.run(commands.at_scale()),
    "bystander": lambda: asyncio.run(isolation.bystander()),
    "import": lambda: asyncio.run(isolation.imports()),
    "autocomplete": lambda: asyncio.run(isolation.autocomplete()),
    "limits": lambda: asyncio.run(limits.main()),
    "chronicle": lambda: asyncio.run(chronicle.main()),
    "notes": lambda: asyncio.run(notes.main()),
    "burst": lambda: asyncio.run(load.bursts()),
    "memory": lambda: asyncio.run(load.memory()),
    "odds": odds.main,
    "fights": lambda: asyncio.run(fights.main()),
}

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
