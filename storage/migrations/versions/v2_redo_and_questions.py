"""Format 2: redo and second taps, calls that await a yes, undelivered notices, and a search by name."""

import sqlalchemy as sa
from alembic import op

from storage.entities import folded_name

revision = "2"
down_revision = "1"


def _owner() -> sa.Column[int]:
    owner = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
    return sa.Column("campaign", sa.Integer, owner, primary_key=True)


def _fold_names() -> None:
    entities = sa.table("entities", *map(sa.column, ("campaign", "kind", "key", "body", "folded")))
    bind = op.get_bind()
    one = [entities.c[name] == sa.bindparam(f"of_{name}") for name in ("campaign", "kind", "key")]
    for campaign in bind.scalars(sa.select(entities.c.campaign).distinct()).all():
        rows = sa.select(entities.c.kind, entities.c.key, entities.c.body).where(
            entities.c.campaign == campaign
        )
        names = [
            {"of_campaign": campaign, "of_kind": kind, "of_key": key, "folded": folded_name(body)}
            for kind, key, body in bind.execute(rows)
        ]
        bind.execute(sa.update(entities).where(*one), names)


def upgrade() -> None:
    op.add_column("entities", sa.Column("folded", sa.Text, nullable=False, server_default=""))
    _fold_names()
    op.create_index("ix_entities_by_name", "entities", ["campaign", "kind", "folded", "key"])
    op.create_table(
        "notices",
        _owner(),
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column("mark", sa.Text, primary_key=True),
        sa.Column("for_gm", sa.Boolean, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.add_column("journal", sa.Column("later", sa.Text))
    for name in ("reverses", "tap"):
        op.add_column("journal", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.create_table(
        "questions",
        _owner(),
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column("interaction", sa.BigInteger, nullable=False),
        sa.Column("call", sa.Text, nullable=False),
    )
