"""Format 2: what redo and second taps need from the journal, and calls that await a yes."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("journal", sa.Column("later", sa.Text))
    for name in ("reverses", "tap"):
        op.add_column("journal", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.create_table(
        "questions",
        sa.Column(
            "campaign", sa.Integer, sa.ForeignKey("campaigns.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column("interaction", sa.BigInteger, nullable=False),
        sa.Column("call", sa.Text, nullable=False),
    )
