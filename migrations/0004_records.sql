-- The keys that sign records. A retired key keeps only its public half, to check old records by.
CREATE TABLE signing_keys (
    public_key  bytea PRIMARY KEY,
    private_key bytea,
    created_at  timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE UNIQUE INDEX one_signing_key ON signing_keys ((true)) WHERE private_key IS NOT NULL;

-- The names that imported records gave to players of other servers.
CREATE TABLE imported_names (
    player_id uuid PRIMARY KEY,
    name      text NOT NULL
);
