async def test_the_journal_pages_through_everything(table):
    for n in range(12):
        await table.mira(f"/dice expression: d6 throw-{n}.")
    page = await table.mira("/journal")
    text = page.text
    while "Older" in page.buttons:
        await table.mira.tap(page, "Older")
        text += page.text
    assert all(text.count(f"throw-{n}.") == 1 for n in range(12)) and "Test Table" in text
