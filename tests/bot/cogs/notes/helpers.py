import json

from tests.helpers import state


def stored(table):
    return [json.loads(body) for (_, key), body in state(table).items() if key.startswith("note:")]


async def opened(person, label):
    return await person.pick(await person("/note list"), label)
