-- What a game has that must not be in its log.
CREATE TABLE games (
    game_id   uuid PRIMARY KEY,
    -- Which game is played. The store only ever compares it.
    kind      text NOT NULL,
    secret    bytea NOT NULL CHECK (length(secret) = 32),
    invite    text NOT NULL,
    watch_key text NOT NULL,
    -- The names of people at the table who have no account, in seat order.
    guests    text[] NOT NULL DEFAULT '{}',
    -- For an imported game, the key and the signature that it came with.
    signed_by bytea,
    signature bytea
);

-- The truth. The primary key is the only arbiter between writers.
CREATE TABLE events (
    game_id uuid NOT NULL,
    seq     integer NOT NULL CHECK (seq > 0),
    at      timestamptz NOT NULL,
    type    text NOT NULL,
    -- The very text that was hashed, which jsonb would not keep.
    data    json NOT NULL,
    hash    bytea NOT NULL,
    PRIMARY KEY (game_id, seq)
);

CREATE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'events is append-only: % is refused', TG_OP;
END
$$;

-- For each statement, since TRUNCATE fires no row trigger; ALWAYS, so that it holds for a session
-- that poses as a replica too.
CREATE TRIGGER events_are_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();
ALTER TABLE events ENABLE ALWAYS TRIGGER events_are_append_only;

-- The rest are projections: written with the events, and made again from them at will.

-- It has no seq, so that an event which changes nothing else here need not rewrite its row.
CREATE TABLE summaries (
    game_id     uuid PRIMARY KEY,
    kind        text NOT NULL,
    status      text NOT NULL,
    public      boolean NOT NULL,
    waiting_on  uuid[] NOT NULL,
    -- When the server must next act by itself.
    due_at      timestamptz,
    bot_to_move boolean NOT NULL,
    created_at  timestamptz NOT NULL,
    -- What a list shows of the game, but for names and seq, in JSON. As text: most are never read.
    summary     text NOT NULL
);
CREATE INDEX summaries_due ON summaries (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX summaries_for_bots ON summaries (game_id) WHERE bot_to_move;
CREATE INDEX summaries_public ON summaries (status, created_at, game_id) WHERE public;

CREATE TABLE seats (
    game_id   uuid NOT NULL,
    player_id uuid NOT NULL,
    -- The game's, so that a player's current games are found without reading all their old ones.
    status    text NOT NULL,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX seats_by_player ON seats (player_id, status);
