"""Mira's group rolls on the plains."""

CRITICAL, HOPE, FEAR, FAILED_HOPE, FAILED_FEAR = "d12=3,3", "d12=12,9", "d12=9,12", "d12=2,1", "d12=1,2"


async def lead(table, command, script):
    group = await table.mira(command)
    with table.dice.rolling(script):
        return await table.mira.tap(group, "Roll")
