import pytest


@pytest.fixture
async def wild(table):
    """Hexploration, with the party at 0202 on a strip of plains from 0201 to 0207."""
    await table.gm("/campaign set setting: travel value: hexploration")
    for row in range(1, 8):
        await table.gm(f"/map set hex: 2,{row} habitat: grassland")
    for line in ("0102 habitat: mountain", "0103 habitat: wetland road: True", "0302 habitat: aquatic"):
        await table.gm(f"/map set hex: {line}")
    table.card = await table.gm("/travel start at: 0202")
    return table
