"""What Discord enforces and SimCord does not. Every test of the bot runs under it."""

from datetime import timedelta

import discord
from simcord.backend.errors import BackendError
from simcord.builders import ChannelHandle
from simcord.http import router

from bot.demo.table import walk
from bot.pipeline.reach import PERMISSIONS

UPLOAD_LIMIT = 10 << 20
PRIVATE_THREAD = discord.ChannelType.private_thread.value


def be_strict(table, monkeypatch):
    backend, dispatch, utcnow = table.env.backend, router.dispatch, discord.utils.utcnow
    compute, emit = backend.compute_permissions, backend.emit
    table.upload_limit = UPLOAD_LIMIT

    def only_the_invites(guild, user, *where):
        held = compute(guild, user, *where)
        return held & PERMISSIONS.value if user == backend.bot_user.id else held

    def with_the_limit(event, payload, **options):
        if event == "INTERACTION_CREATE":
            payload["attachment_size_limit"] = table.upload_limit
        emit(event, payload, **options)

    def checked(backend, method, path, **request):
        _check(table, method, path.strip("/").split("/"), request.get("json"), request.get("files") or [])
        return dispatch(backend, method, path, **request)

    backend.compute_permissions, backend.emit = only_the_invites, with_the_limit
    monkeypatch.setattr(router, "dispatch", checked)
    monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(seconds=7))  # a fast clock


def _check(table, method, path, body, files):
    backend = table.env.backend
    assert not (files and path[0] == "interactions"), "an upload must not have to fit in three seconds"
    if any(len(file.fp.getbuffer()) > table.upload_limit for file in files):
        raise BackendError(413, 40005, "Request entity too large")
    message = (body.get("data") or body) if isinstance(body, dict) else {}
    for part in walk(message.get("components") or []):
        if part.get("min_values") == 0 and part.get("required", True):
            raise BackendError(400, 50035, "A required menu must take at least one value")
    thread = backend.channels.get(int(path[1])) if path[0] == "channels" else None
    if thread and thread.thread_metadata:
        if thread.type == PRIVATE_THREAD and backend.bot_user.id not in thread.thread_members:
            raise BackendError(403, 50001, "Missing Access")
        if method == "POST":
            thread.thread_metadata.archived = False
        elif thread.thread_metadata.archived:
            raise BackendError(400, 50083, "Thread is archived")


def thread_in(table, private=False):
    """A thread that the GM began. Discord tells the bot nothing of a private one."""
    kind = {"type": PRIVATE_THREAD, "broadcast": False} if private else {}
    thread = table.env.backend.create_thread(table.channel.id, "aside", table.gm.member.id, **kind)
    return ChannelHandle(table.env, table.guild, thread)


async def unchecked(table, line, option, value):
    """Send a value that Discord's app would stop, since the bot must not rely on that."""
    emit = table.env.backend.emit

    def swapped(event, payload, **options):
        if event == "INTERACTION_CREATE":
            sent = payload["data"]["options"]
            while "options" in sent[0]:
                sent = sent[0]["options"]
            next(given for given in sent if given["name"] == option)["value"] = value
        emit(event, payload, **options)

    table.env.backend.emit = swapped
    try:
        return await table.gm(line, **{option: "x" if isinstance(value, str) else value})
    finally:
        table.env.backend.emit = emit
