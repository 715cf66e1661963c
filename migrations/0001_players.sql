-- People live beside the log, which knows them only by id. Erasing one deletes these rows.
CREATE TABLE players (
    player_id  uuid PRIMARY KEY,
    name       text NOT NULL,
    created_at timestamptz NOT NULL
);

CREATE TABLE tokens (
    token_id   uuid PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- SHA-256 of the token, which is 32 random bytes and so needs no slow hash.
    hash       bytea NOT NULL UNIQUE,
    label      text,
    created_at timestamptz NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player_id);

-- One row for each write that succeeded with an Idempotency-Key, committed with that write.
CREATE TABLE idempotency_keys (
    player_id   uuid NOT NULL,
    key         text COLLATE "C" NOT NULL,
    -- SHA-256 of the route and the body.
    fingerprint bytea NOT NULL,
    -- What it takes to give the same answer again, in JSON. As text: most are never read.
    answer      text NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, key)
);
