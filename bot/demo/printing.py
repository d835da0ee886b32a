"""Doing things at the simulated table, and printing what comes back."""

import re

from bot.demo.table import Person, Post, Reply


def show(person: Person, did: str, reply: Reply, brief: bool = False) -> Reply:
    """`brief` leaves out the private cards, where they would only repeat themselves."""
    names = {str(someone.member.id): name for name, someone in person.table.people.items()}
    print(f"{person.member.name} {did}")
    for post in (post for post in reply.posts if not (brief and post.private)):
        rows = re.sub(r"<@([0-9]+)>", lambda found: names[found[1]], post.text).splitlines()
        rows += [" ".join(f"[{label}]" for label in post.buttons)] * bool(post.buttons)
        for row in ["(private)"] * post.private + rows:
            print(f"  | {row}")
        print()
    return reply


async def say(person: Person, line: str) -> Reply:
    return show(person, f"types {line}", await person(line))


async def tap(person: Person, post: Post, label: str, brief: bool = False) -> Reply:
    return show(person, f"taps {label}", await person.tap(post, label), brief)


async def pick(person: Person, post: Post, label: str, brief: bool = False, menu: int = 0) -> Reply:
    return show(person, f"picks {label}", await person.pick(post, label, menu=menu), brief)
