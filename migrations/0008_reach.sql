ALTER TABLE outbox
    -- The first failed attempt. The wait before the next one grows with the time since.
    ADD COLUMN failing_since timestamptz,
    -- The last attempt failed on the way that all of the channel's messages take, such as the mail relay.
    ADD COLUMN channel_was_down boolean NOT NULL DEFAULT false,
    -- A column, so that the planner knows how few these are. Most rows meet one half of the condition.
    ADD COLUMN awaits_retry boolean NOT NULL GENERATED ALWAYS AS (attempts > 0 AND due_at IS NOT NULL) STORED;
CREATE INDEX outbox_backlog ON outbox (channel, receiver) WHERE awaits_retry;

-- The delivery that each receiver has under way, on any node. Its node renews the claim while the
-- attempt lasts, so a crash only delays the receiver. Times are the database's, which all nodes share.
CREATE TABLE outbox_claims (
    receiver    text PRIMARY KEY,
    delivery_id uuid NOT NULL,
    renewed_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX outbox_claims_by_delivery ON outbox_claims (delivery_id);

-- The unguessable part of a mail's Message-ID, which is the same for every attempt. It is replaced
-- when the mail is settled, since that id is a key to a seat.
ALTER TABLE outbox ADD COLUMN message_key uuid NOT NULL DEFAULT gen_random_uuid();

ALTER TABLE players ADD COLUMN turn_mail text NOT NULL DEFAULT 'at_once'
    CHECK (turn_mail IN ('at_once', 'when_idle', 'daily', 'off'));

-- A game with no row is as the game that it is a rematch of.
CREATE TABLE mutes (
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id   uuid NOT NULL,
    muted     boolean NOT NULL,
    PRIMARY KEY (player_id, game_id)
);

-- The latest mail to a player's address was refused, or bounced.
CREATE TABLE address_problems (
    player_id uuid NOT NULL REFERENCES addresses ON DELETE CASCADE,
    email     text NOT NULL,
    problem   text NOT NULL,
    noted_at  timestamptz NOT NULL,
    PRIMARY KEY (email, player_id)
);
CREATE INDEX address_problems_by_player ON address_problems (player_id);
CREATE INDEX addresses_by_pending_email ON addresses (pending_email) WHERE pending_email IS NOT NULL;

-- The same for an invitation, whose sender is told.
ALTER TABLE invitations ADD COLUMN problem text;

-- How far each IMAP folder has been read. It only saves work: `inbound_mail` makes a reply count once.
CREATE TABLE imap_cursors (
    folder       text PRIMARY KEY,
    uid_validity bigint NOT NULL,
    last_uid     bigint NOT NULL
);

ALTER TABLE webhooks
    ADD COLUMN format text NOT NULL DEFAULT 'standard' CHECK (format IN ('standard', 'discord', 'slack', 'ntfy')),
    -- The owner's id in the chat service.
    ADD COLUMN mention text,
    -- The attempts that have failed in a row, and the first of them.
    ADD COLUMN failures integer NOT NULL DEFAULT 0,
    ADD COLUMN failing_since timestamptz,
    -- From the receiver's Retry-After.
    ADD COLUMN paused_until timestamptz,
    ADD COLUMN disabled_reason text;
