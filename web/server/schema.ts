// The library's tables. Step n takes schema version n to n + 1. A released step never changes.

/** What an entry counts toward the limits on stored scores, beside its trace. */
export const ENTRY_BYTES = 512;

export const SCHEMA_STEPS = [
  `
  CREATE TABLE tokens (author TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE) STRICT;

  CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    author TEXT NOT NULL,
    project TEXT NOT NULL,
    -- Of the latest version, for the catalog.
    version INTEGER NOT NULL,
    title TEXT NOT NULL,
    thumbnail TEXT,
    taken_down INTEGER NOT NULL DEFAULT 0,
    -- Each change takes the next number, so that a running server reads only what is new.
    revision INTEGER NOT NULL UNIQUE,
    UNIQUE (author, project)
  ) STRICT;

  CREATE TABLE versions (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    version INTEGER NOT NULL,
    published TEXT NOT NULL,
    manifest TEXT NOT NULL,
    UNIQUE (game_id, version)
  ) STRICT;

  CREATE TABLE files (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
  CREATE TABLE game_files (
    hash TEXT NOT NULL REFERENCES files,
    game_id INTEGER NOT NULL REFERENCES games,
    PRIMARY KEY (hash, game_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    version_id INTEGER NOT NULL REFERENCES versions,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    frames INTEGER NOT NULL,
    submitted TEXT NOT NULL,
    taken_down INTEGER NOT NULL DEFAULT 0,
    trace_hash TEXT NOT NULL,
    play_hash TEXT NOT NULL,
    UNIQUE (version_id, trace_hash),
    UNIQUE (version_id, play_hash)
  ) STRICT;
  CREATE INDEX leaderboards ON scores (version_id, taken_down, score DESC, id);
  CREATE TABLE traces (score_id INTEGER PRIMARY KEY REFERENCES scores, bytes BLOB NOT NULL) STRICT;

  CREATE VIEW live_versions AS
    SELECT versions.id, author, project, versions.version, published, manifest
    FROM versions JOIN games ON games.id = game_id WHERE NOT taken_down;
  `,
  `
  -- A game's versions with one hash play alike, and so share a leaderboard.
  CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games,
    hash TEXT NOT NULL,
    score_bytes INTEGER NOT NULL DEFAULT 0,
    UNIQUE (game_id, hash)
  ) STRICT;
  INSERT INTO boards (game_id, hash) SELECT DISTINCT game_id, manifest ->> 'hash' FROM versions;

  ALTER TABLE versions ADD board_id INTEGER REFERENCES boards;
  UPDATE versions SET board_id = (
    SELECT id FROM boards WHERE game_id = versions.game_id AND hash = manifest ->> 'hash'
  );
  CREATE INDEX board_versions ON versions (board_id);
  -- An unpublished version keeps its row, with no manifest, so that its number is not used again.
  -- With no other left, its game's version is 0.
  ALTER TABLE versions ADD unpublished INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX files_of_game ON game_files (game_id);

  ALTER TABLE scores ADD board_id INTEGER REFERENCES boards;
  UPDATE scores SET board_id = (SELECT board_id FROM versions WHERE id = version_id);
  DROP INDEX leaderboards;
  CREATE INDEX leaderboards ON scores (board_id, taken_down, score DESC, id);
  -- Not unique: schema 1 took a play once for each version.
  CREATE INDEX board_traces ON scores (board_id, trace_hash);
  CREATE INDEX board_plays ON scores (board_id, play_hash);
  UPDATE boards SET score_bytes = (
    SELECT coalesce(sum(512 + length(bytes)), 0) FROM scores JOIN traces ON score_id = scores.id
    WHERE board_id = boards.id
  );

  CREATE TABLE senders (address_digest TEXT PRIMARY KEY, score_bytes INTEGER NOT NULL)
    STRICT, WITHOUT ROWID;

  DROP VIEW live_versions;
  CREATE VIEW live_versions AS
    SELECT versions.id, author, project, versions.version, published, manifest, board_id
    FROM versions JOIN games ON games.id = game_id WHERE NOT taken_down AND NOT unpublished;
  `,
  `
  -- For the catalog.
  ALTER TABLE games ADD latest_published TEXT;
  UPDATE games SET latest_published = (
    SELECT published FROM versions WHERE game_id = games.id AND version = games.version
  );

  CREATE TABLE accounts (
    -- Never used again, so that a request in flight cannot land in a later account.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT NOT NULL,
    created TEXT NOT NULL
  ) STRICT;
  CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_ms INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX account_sessions ON sessions (account_id);
  CREATE TABLE invitations (
    hash TEXT PRIMARY KEY,
    uses_left INTEGER NOT NULL,
    expires_ms INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    -- The id that the browser gave it.
    key TEXT NOT NULL,
    revision INTEGER NOT NULL,
    deleted_ms INTEGER,
    published_as TEXT,
    -- What it counts toward the quota, with its history.
    bytes INTEGER NOT NULL DEFAULT 0,
    cloned_from TEXT NOT NULL,
    content TEXT NOT NULL,
    UNIQUE (account_id, key)
  ) STRICT;
  CREATE INDEX bins ON drafts (deleted_ms) WHERE deleted_ms IS NOT NULL;
  CREATE TABLE draft_files (
    draft_id INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    hash TEXT NOT NULL,
    bytes BLOB NOT NULL,
    UNIQUE (draft_id, hash)
  ) STRICT;
  CREATE TABLE draft_senders (
    draft_id INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    sender TEXT NOT NULL,
    save TEXT NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (draft_id, sender)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE checkpoints (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    draft_id INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    time_ms INTEGER NOT NULL,
    label TEXT,
    bytes INTEGER NOT NULL,
    content TEXT NOT NULL
  ) STRICT;
  CREATE INDEX histories ON checkpoints (draft_id);
  CREATE TABLE checkpoint_files (
    draft_id INTEGER NOT NULL,
    hash TEXT NOT NULL,
    checkpoint_id INTEGER NOT NULL REFERENCES checkpoints ON DELETE CASCADE,
    PRIMARY KEY (checkpoint_id, hash)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX held_files ON checkpoint_files (draft_id, hash);
  `,
];
