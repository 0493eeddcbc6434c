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
];
