"""The database, its migrations and backups, and the tables and matches in it."""
