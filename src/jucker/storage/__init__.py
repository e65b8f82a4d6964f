"""Internal. All the SQL, as functions of a `Database`, which is one SQLite file."""
