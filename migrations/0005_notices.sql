CREATE TABLE webhooks (
    webhook_id uuid PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    url        text NOT NULL,
    secret     text NOT NULL,
    disabled   boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL
);
CREATE INDEX webhooks_by_player ON webhooks (player_id);

-- Several players may share an address, so that claiming one can never take it from another.
CREATE TABLE addresses (
    player_id    uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    email        text NOT NULL,
    confirmed_at timestamptz
);
CREATE INDEX addresses_by_email ON addresses (email);

-- Addresses that asked for no more mail. Hashed, since they outlast erasure.
CREATE TABLE opt_outs (
    email_hash bytea PRIMARY KEY
);

-- What each link and reply address that was mailed entitles its holder to.
CREATE TABLE tickets (
    hash       bytea PRIMARY KEY,
    player_id  uuid REFERENCES players ON DELETE CASCADE,
    email      text NOT NULL,
    purpose    jsonb NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX tickets_by_player ON tickets (player_id);

-- Mail that has been acted on, so that a second copy is not.
CREATE TABLE inbound_mail (
    hash        bytea PRIMARY KEY,
    received_at timestamptz NOT NULL
);

-- What is owed to the outside world, committed with whatever made it owed. It has no foreign keys,
-- so that removing a webhook can never fail another player's move.
CREATE TABLE outbox (
    delivery_id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    -- Whom it is for or, for an invitation, from.
    player_id   uuid,
    webhook_id  uuid,
    email       text,
    -- One delivery at a time goes to each receiver.
    receiver    text NOT NULL GENERATED ALWAYS AS (coalesce(webhook_id::text, email)) STORED,
    message     jsonb NOT NULL,
    created_at  timestamptz NOT NULL,
    -- Null once it is settled. Claiming it moves this on, so a crash only delays it.
    due_at      timestamptz,
    attempts    integer NOT NULL DEFAULT 0,
    status      text NOT NULL DEFAULT 'pending',
    last_result text,
    CHECK (num_nonnulls(webhook_id, email) = 1)
);
CREATE INDEX outbox_due ON outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_receiver ON outbox (receiver, created_at);
CREATE INDEX outbox_by_player ON outbox (player_id, created_at);
