"""Disputes, scorecards and their rounds."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "disputes",
        Column("id", String(32), primary_key=True),
        Column("token_hash", String(64), nullable=False),
        Column("created_at", String(32), nullable=False),
        Column("record", JSON, nullable=False),
    )
    op.create_table(
        "scorecards",
        Column("id", String(32), primary_key=True),
        Column("token_hash", String(64), nullable=False),
        Column("created_at", String(32), nullable=False),
        Column("title", Text),
        Column("players", JSON, nullable=False),
        Column("rules", JSON, nullable=False),
        Column("revision", Integer, nullable=False),
    )
    op.create_table(
        "rounds",
        Column("scorecard_id", String(32), ForeignKey("scorecards.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("entered", JSON, nullable=False),
        Column("result", JSON, nullable=False),
    )
    op.create_table(
        "write_probe",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("filler", Text, nullable=False),
    )
    op.execute("INSERT INTO write_probe (id, filler) VALUES (1, '')")
