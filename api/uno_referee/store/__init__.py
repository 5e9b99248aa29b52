"""What users create, kept in SQLite or PostgreSQL. Nothing here knows the game or HTTP."""
