"""Subcommands. Those that need Flask or a database import it when they run, so that the others start quickly."""
