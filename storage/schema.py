"""The tables as they stand. Changing one needs a migration in `migrations/versions`."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()


def _campaign(primary_key: bool = True) -> Column[int]:
    owner = ForeignKey("campaigns.id", ondelete="CASCADE")
    return Column("campaign", Integer, owner, primary_key=primary_key, nullable=False)


# Ids are never reused, so an old button can't reach a newer campaign.
campaigns = Table(
    "campaigns",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild", BigInteger, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("roster", Text, nullable=False),
    sqlite_autoincrement=True,
)

bindings = Table(
    "bindings",
    metadata,
    Column("guild", BigInteger, primary_key=True),
    Column("place", BigInteger, primary_key=True),
    _campaign(primary_key=False),
    Column("prep", Boolean, nullable=False),
)

entities = Table(
    "entities",
    metadata,
    _campaign(),
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("body", Text, nullable=False),
    Column("folded", Text, nullable=False, server_default=""),  # its name, as typed names are compared
    Index("ix_entities_by_name", "campaign", "kind", "folded", "key"),
)

journal = Table(
    "journal",
    metadata,
    _campaign(),
    Column("step", Integer, primary_key=True),
    Column("interaction", BigInteger, nullable=False, unique=True),
    Column("actor", BigInteger, nullable=False),
    Column("by_gm", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("action", Text, nullable=False),
    Column("public", Text, nullable=False),
    Column("private", Text, nullable=False),
    Column("gm_note", Text, nullable=False),
    Column("dice", Text, nullable=False),
    Column("recall", Text, nullable=False, server_default=""),
    Column("undone", Boolean, nullable=False),
    Column("footprint", Text),
    Column("earlier", Text),
    Column("later", Text),
    Column("reverses", Text, nullable=False, server_default=""),
    Column("tap", Text, nullable=False, server_default=""),
)

# Each person's last call that was held back until they say yes.
questions = Table(
    "questions",
    metadata,
    _campaign(),
    Column("person", BigInteger, primary_key=True),
    Column("interaction", BigInteger, nullable=False),
    Column("call", Text, nullable=False),
)

# What could not be delivered, until its reader's next command. Person 0 is whichever GM comes first.
notices = Table(
    "notices",
    metadata,
    _campaign(),
    Column("person", BigInteger, primary_key=True),
    Column("mark", Text, primary_key=True),
    Column("for_gm", Boolean, nullable=False),
    Column("text", Text, nullable=False),
)

# Where each shared card was last posted, so that it can be kept current.
cards = Table(
    "cards",
    metadata,
    _campaign(),
    Column("key", Text, primary_key=True),
    Column("channel", BigInteger, nullable=False),
    Column("message", BigInteger, nullable=False),
)
