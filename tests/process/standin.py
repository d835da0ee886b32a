"""A small Discord on loopback, following the documented HTTP and gateway protocol, for the real process."""

import asyncio
import itertools
import json
import math
import os
import sys
import time
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from aiohttp import WSMsgType, web

from bot import Config, create_bot, health
from bot.demo.table import as_read, walk
from bot.pipeline.reach import PERMISSIONS

TOKEN, APPLICATION = "stand-in.token.value", 4242
BOT = {"id": str(APPLICATION), "username": "Hearthward", "discriminator": "0", "avatar": None, "bot": True}
OPTION_TYPES = {str: 3, int: 4, bool: 5, bytes: 11}
ROOT = Path(__file__).parents[2]


def _json(body, status=200, **headers):
    # discord.py reads JSON only under exactly this content type.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


@dataclass
class Asked:
    """An interaction, and what became of it."""

    payload: dict
    sent_at: float
    acknowledged_at: float | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)  # the first message that is no placeholder

    async def text(self):
        message = await asyncio.wait_for(asyncio.shield(self.answer), 60)
        return as_read("\n".join(part.get("content", "") for part in walk(message.get("components", []))))


@dataclass
class Session:
    shard: list
    socket: web.WebSocketResponse
    events: list = field(default_factory=list)
    sequence: int = 0


class StandIn:
    def __init__(self, remember=True):
        self.remember = remember  # False keeps nothing, for long runs
        self.requests = []  # method, path and body
        self.commands = []
        # For the next interaction callbacks: a status, "hang", or "lose" to take one and never say so.
        self.faults = []
        self.later_faults = {}  # by method, statuses for an interaction's next requests after its callback
        self.deadline = math.inf  # seconds for a first response; Discord's is 3, which a busy CI may miss
        self.hanging = set()  # servers none of whose interactions' calls return
        self.refusals = {}  # by method, the status and code that a channel's requests get
        self.unstuck = asyncio.Event()  # ends every hang
        self.uploads, self.last_file = {}, b""
        self.sessions = {}
        self.asked = {}
        self.resumes = self.logins = 0
        self.refusal = None  # the close code that answers a gateway login
        self.replay_from = 0  # how many events that were already seen a resume sends again
        self.connected = asyncio.Queue()
        self._ids = itertools.count()

    def snowflake(self):
        return (int(time.time() * 1000) - 1420070400000 << 22) + next(self._ids) % (1 << 22)

    async def __aenter__(self):
        app = web.Application(client_max_size=32 << 20)
        app.add_routes([web.get("/gateway", self._gateway), web.route("*", "/api/v10/{path:.*}", self._http)])
        app.router.add_get("/uploads/{id}", self._upload)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    @asynccontextmanager
    async def bot(self, folder, *, wait=True, arguments=(), back_off=False, first="", **settings):
        """`hearthward run` as a process, pointed here, after the Python `first`. It logs to `process.log`."""
        start = ("-c", f"{first}; import bot.__main__") if first else ("-m", "bot")
        settings = {
            "discord_token": TOKEN,
            "api_url": f"http://{self.address}/api/v10",
            "gateway_url": f"ws://{self.address}/gateway",
            "commands_per_minute": 0,
        } | settings
        environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
        environment |= {f"HEARTHWARD_{name.upper()}": str(value) for name, value in settings.items()}
        environment["PYTHONPATH"] = str(ROOT)
        if not back_off:  # killing the process looks like a crash
            (folder / health.STARTS).unlink(missing_ok=True)
        log = folder / f"bot-{self.snowflake()}.log"
        with log.open("wb") as output:
            process = await asyncio.create_subprocess_exec(
                sys.executable,
                *start,
                "run",
                *arguments,
                cwd=folder,
                env=environment,
                stdout=output,
                stderr=output,
            )
        process.log = log
        try:
            if wait:
                waits = [asyncio.create_task(self.connected.get()), asyncio.create_task(process.wait())]
                await asyncio.wait(waits, timeout=120, return_when=asyncio.FIRST_COMPLETED)
                ready = waits[0].done()
                for task in waits:
                    task.cancel()
                assert ready, log.read_text()
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()

    @asynccontextmanager
    async def bot_here(self, folder):
        """The bot in this process, where a test can shorten its time limits."""
        config = Config(
            database_url=f"sqlite:///{folder / 'hearthward.db'}",
            api_url=f"http://{self.address}/api/v10",
            gateway_url=f"ws://{self.address}/gateway",
            commands_per_minute=0,
        )
        async with create_bot(config) as bot:
            running = asyncio.create_task(bot.start(TOKEN))
            await self.connected.get()
            yield bot
            self.unstuck.set()
        await running

    async def ask(
        self, command, *, guild=1 << 22, channel=None, user=7, session=None, focused=None, **options
    ):
        """Send a command, or with `focused` an autocomplete, to the newest session of its server's shard."""
        name, *path = command.split()
        nested, attachments = [], {}
        for key, value in options.items():
            kind = OPTION_TYPES[type(value)]
            if isinstance(value, bytes):
                self.uploads[id := str(self.snowflake())] = value
                url = f"http://{self.address}/uploads/{id}"
                attachments[id] = {
                    "id": id,
                    "filename": "upload",
                    "size": len(value),
                    "url": url,
                    "proxy_url": url,
                }
                value = id
            nested.append({"name": key, "type": kind, "value": value} | {"focused": key == focused})
        for depth, part in enumerate(reversed(path)):
            nested = [{"name": part, "type": 2 if depth else 1, "options": nested}]
        return await self.interact(
            4 if focused else 2,
            {"id": "1", "name": name, "type": 1, "options": nested, "resolved": {"attachments": attachments}},
            guild,
            channel,
            user,
            session,
        )

    async def interact(self, kind, data, guild=1 << 22, channel=None, user=7, session=None, message=None):
        id, channel = self.snowflake(), channel or guild + 1
        person = {"id": str(user), "username": "player", "discriminator": "0", "avatar": None}
        payload = {
            "id": str(id),
            "application_id": str(APPLICATION),
            "type": kind,
            "token": f"t{id}",
            "version": 1,
            "guild_id": str(guild),
            "channel_id": str(channel),
            "channel": {
                "id": str(channel),
                "type": 0,
                "name": "table",
                "position": 0,
                "permission_overwrites": [],
            },
            "member": {"user": person, "roles": [], "joined_at": None, "flags": 0, "permissions": "0"},
            "app_permissions": str(PERMISSIONS.value),
            "attachment_size_limit": 10 << 20,
            "data": data,
        } | ({"message": self._message(message, channel)} if message else {})
        self.asked[f"t{id}"] = asked = Asked(payload, time.perf_counter())
        session = (
            session or [s for s in self.sessions.values() if (guild >> 22) % s.shard[1] == s.shard[0]][-1]
        )
        await self._dispatch(session, "INTERACTION_CREATE", payload)
        return asked

    async def _dispatch(self, session, name, data):
        session.sequence += 1
        event = {"op": 0, "t": name, "s": session.sequence, "d": data}
        if self.remember:
            session.events.append(event)
        if not session.socket.closed:
            with suppress(ConnectionError):  # the bot may be gone before the socket knows
                await session.socket.send_json(event)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            op, data = (sent := frame.json())["op"], sent["d"]
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 2:
                self.logins += 1
                if self.refusal:
                    await socket.close(code=self.refusal)
                    break
                id = str(self.snowflake())
                self.sessions[id] = session = Session(data.get("shard", [0, 1]), socket)
                ready = {"v": 10, "user": BOT, "guilds": [], "session_id": id, "shard": session.shard}
                ready |= {
                    "resume_gateway_url": f"ws://{self.address}/gateway",
                    "application": {"id": BOT["id"], "flags": 0},
                }
                await self._dispatch(session, "READY", ready)
                self.connected.put_nowait(session)
            elif op == 6:
                session = self.sessions[data["session_id"]]
                session.socket, self.resumes = socket, self.resumes + 1
                for event in session.events[max(1, data["seq"] - self.replay_from) :]:
                    await socket.send_json(event)
                await self._dispatch(session, "RESUMED", {})
                self.connected.put_nowait(session)
        return socket

    async def _upload(self, request):
        return web.Response(body=self.uploads.pop(request.match_info["id"]))

    def _message(self, body, channel=1):
        blank = {
            "content": "",
            "attachments": [],
            "embeds": [],
            "mentions": [],
            "mention_roles": [],
            "type": 0,
        }
        blank |= {"tts": False, "pinned": False, "mention_everyone": False, "edited_timestamp": None}
        ours = {"id": body.get("id") or str(self.snowflake()), "channel_id": str(channel), "author": BOT}
        return (
            blank
            | ours
            | {
                "timestamp": "2026-01-01T00:00:00+00:00",
                "flags": body.get("flags", 0),
                "components": body.get("components", []),
            }
        )

    async def _http(self, request):
        path = request.match_info["path"].split("/")
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body, self.last_file = json.loads(form["payload_json"]), form["files[0]"].file.read()
        else:
            body = await request.json() if request.can_read_body else None
        if self.remember:
            self.requests.append((request.method, "/".join(path), body))
        asked = self.asked.get(path[2]) if path[0] in ("interactions", "webhooks") else None
        if asked and int(asked.payload["guild_id"]) in self.hanging:
            await self.unstuck.wait()
        if path[0] == "interactions":
            return await self._callback(path[2], body)
        if path[0] == "webhooks":
            if asked and not asked.acknowledged_at:
                return _json({"message": "Unknown Webhook", "code": 10015}, 404)
            if statuses := self.later_faults.get(request.method):
                return _json({"message": "Try again"}, statuses.pop(0))
            if request.method == "GET":
                return _json(self._message({}))
            if body and not any(words in json.dumps(body) for words in ("Done.", "Playing it out")):
                self._answered(path[2], body)
            return _json(self._message(body)) if body else web.Response(status=204)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        if path[0] == "users":
            return _json(BOT)
        if path[0] == "oauth2":
            about = {"name": "Hearthward", "description": "", "icon": None, "verify_key": "", "flags": 0}
            return _json(
                about | {"id": BOT["id"], "owner": BOT, "bot_public": False, "bot_require_code_grant": False}
            )
        if path[0] == "applications":
            if request.method == "PUT":
                added = {"application_id": BOT["id"], "version": "1"}
                filled = [{"description": ""} | c for c in body]  # a context menu is sent none
                self.commands = [_without_false(c) | added | {"id": str(self.snowflake())} for c in filled]
            return _json(self.commands)
        if refusal := self.refusals.get(request.method):
            return _json({"message": "Refused", "code": refusal[1]}, refusal[0])
        return _json(self._message(body or {}))

    async def _callback(self, token, body):
        fault = self.faults.pop(0) if self.faults else None
        if fault == "hang":
            await self.unstuck.wait()
        if isinstance(fault, int):
            return _json(
                {"message": "Try again", "retry_after": 0.05, "global": False}, fault, Via="1.1 stand-in"
            )
        asked = self.asked.get(token)
        if asked and not asked.acknowledged_at and time.perf_counter() - asked.sent_at > self.deadline:
            return _json({"message": "Unknown interaction", "code": 10062}, 404)
        if asked is None or asked.acknowledged_at:
            return _json({"message": "Interaction has already been acknowledged.", "code": 40060}, 400)
        asked.acknowledged_at = time.perf_counter()
        message = self._message(body.get("data") or {})
        if body["type"] not in (5, 6):
            self._answered(token, body["data"] | {"id": message["id"]})
        if fault == "lose":
            await self.unstuck.wait()
        about = {"id": token[1:], "type": asked.payload["type"], "response_message_id": message["id"]}
        return _json({"interaction": about})

    def _answered(self, token, message):
        asked = self.asked.get(token) if self.remember else self.asked.pop(token, None)
        if asked and not asked.answer.done():
            asked.answer.set_result(message)


def _without_false(node):
    """Discord leaves false and empty fields out of the commands that it returns."""
    kept = {key: value for key, value in node.items() if value is not False and value not in (None, [])}
    return kept | ({"options": list(map(_without_false, kept["options"]))} if "options" in kept else {})
