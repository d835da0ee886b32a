"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _campaign(primary_key: bool = True) -> sa.Column[int]:
    owner = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
    return sa.Column("campaign", sa.Integer, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild", sa.BigInteger, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "roster")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "bindings",
        *(sa.Column(name, sa.BigInteger, primary_key=True) for name in ("guild", "place")),
        _campaign(primary_key=False),
        sa.Column("prep", sa.Boolean, nullable=False),
    )
    op.create_table(
        "entities",
        _campaign(),
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("kind", "key")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("revision", "format")),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "journal",
        _campaign(),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("interaction", sa.BigInteger, nullable=False, unique=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("actor", "at")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("by_gm", "undone")),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("action", "public", "private", "gm_note", "dice")
        ),
        sa.Column("recall", sa.Text, nullable=False, server_default=""),
        *(sa.Column(name, sa.Text) for name in ("footprint", "earlier")),
    )
    op.create_table(
        "cards",
        _campaign(),
        sa.Column("key", sa.Text, primary_key=True),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("channel", "message")),
    )
