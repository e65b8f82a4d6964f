"""The database's tables, and the steps from each older layout."""

# Entry N takes the schema from version N to N + 1. Never change one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        rules TEXT NOT NULL,
        seed TEXT,
        updated REAL NOT NULL
    );
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables,
        seat INTEGER NOT NULL,
        bot TEXT,
        owner TEXT,
        PRIMARY KEY (table_id, seat)
    );
    CREATE INDEX seats_by_owner ON seats (owner);
    CREATE TABLE steps (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        rules TEXT NOT NULL,
        seed TEXT,
        secret TEXT NOT NULL,
        room TEXT NOT NULL
    );
    CREATE TABLE games (
        code TEXT NOT NULL REFERENCES rooms,
        game INTEGER NOT NULL,
        updated REAL NOT NULL,
        summary TEXT,
        PRIMARY KEY (code, game)
    ) WITHOUT ROWID;
    CREATE TABLE players (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        owner TEXT NOT NULL,
        seat INTEGER NOT NULL,
        PRIMARY KEY (code, game, owner),
        FOREIGN KEY (code, game) REFERENCES games
    ) WITHOUT ROWID;
    CREATE INDEX players_by_owner ON players (owner);
    CREATE TABLE moves (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        version INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (code, game, version),
        FOREIGN KEY (code, game) REFERENCES games
    ) WITHOUT ROWID;
    CREATE TABLE chat (
        code TEXT NOT NULL REFERENCES rooms,
        number INTEGER NOT NULL,
        person INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;

    INSERT INTO rooms SELECT upper(id), rules, seed, lower(hex(randomblob(32))), json_object(
        'levels', json((
            SELECT json_group_array(coalesce(bot, 'club'))
            FROM (SELECT bot FROM seats WHERE table_id = id ORDER BY seat)
        )),
        'people', json_array(json_object(
            'id', 1, 'name', '', 'seat', 0,
            'owner', (SELECT owner FROM seats WHERE table_id = id AND seat = 0)
        )),
        'founder', 1, 'private', json('true'), 'chat', json('false')
    ) FROM tables;
    INSERT INTO games SELECT upper(id), 1, updated, NULL FROM tables;
    INSERT INTO players SELECT upper(table_id), 1, owner, seat FROM seats WHERE owner IS NOT NULL;
    INSERT INTO moves SELECT upper(table_id), 1, number, step FROM steps;
    DROP TABLE steps;
    DROP TABLE seats;
    DROP TABLE tables;
    """,
    """
    ALTER TABLE players ADD COLUMN throughout INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE report_cards (
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        counts TEXT NOT NULL,
        slips TEXT NOT NULL,
        PRIMARY KEY (code, game, seat),
        FOREIGN KEY (code, game) REFERENCES games
    );
    """,
)
