"""Whether the bot can post in a channel by itself, and if not, what would let it."""

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
ARCHIVED = 50083
_IN_A_PRIVATE_THREAD = "mention me once in this private thread, which adds me to it"
_REMEDIES = {
    10003: "That channel does not exist, or has been deleted.",
    50001: "Give me View Channel there. In a private thread, mention me once to add me.",
    50013: "Give me Send Messages (in a thread, Send Messages in Threads) and Attach Files there.",
    ARCHIVED: "That thread is archived. Post in it to wake it.",
    160005: "That thread is locked. Unlock it.",
    50008: "That is not a text channel or a thread.",
    40005: "The file is too large for that server.",
}


def missing(interaction: discord.Interaction) -> list[str]:
    """What someone must do. Replies need none of it, which is why the lack would go unnoticed."""
    channel, held = interaction.channel, interaction.app_permissions
    thread = channel if isinstance(channel, discord.Thread) else None
    needs = {
        "View Channel": held.view_channel,
        "Send Messages in Threads" if thread else "Send Messages": (
            held.send_messages_in_threads if thread else held.send_messages
        ),
        "Attach Files": held.attach_files,
    }
    steps = [f"give me {name}" for name, has in needs.items() if not has]
    # Discord tells a bot of a private thread only once it is a member.
    if (
        thread
        and thread.is_private()
        and not held.manage_threads
        and not interaction.client.get_channel(thread.id)
    ):
        steps.append(_IN_A_PRIVATE_THREAD)
    return steps


def remedy_for(error: Exception) -> str:
    """Empty for a fault that nobody on the server can mend."""
    return _REMEDIES.get(error.code, "") if isinstance(error, discord.HTTPException) else ""
