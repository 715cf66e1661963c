-- Events that a subscriber has yet to handle. The append adds the row, and the subscriber deletes it
-- in the transaction that does its work. So a game's lowest seq here is that subscriber's checkpoint.
CREATE TABLE subscription_queue (
    subscriber text NOT NULL,
    game_id    uuid NOT NULL,
    seq        integer NOT NULL,
    -- The event's time.
    at         timestamptz NOT NULL,
    -- Set after a failure.
    retry_at   timestamptz,
    PRIMARY KEY (subscriber, game_id, seq)
);

ALTER TABLE outbox ADD COLUMN channel text NOT NULL
    GENERATED ALWAYS AS (CASE WHEN email IS NULL THEN 'webhook' ELSE 'mail' END) STORED;

-- Where each player's notices go. The columns are the outbox's.
CREATE VIEW receivers AS
    SELECT player_id, webhook_id, NULL::text AS email FROM webhooks WHERE NOT disabled
    UNION ALL
    SELECT player_id, NULL, email FROM addresses WHERE confirmed_at IS NOT NULL;

-- The summary of a game in play now marks the seats that are out.
DO $$ BEGIN
    FOR seat IN 0..5 LOOP
        UPDATE summaries
        SET summary = replace(summary, format('{"seat":%s,', seat), format('{"seat":%s,"out":true,', seat))
        WHERE status = 'playing' AND kind = 'cards' AND EXISTS (
            SELECT FROM events
            WHERE game_id = summaries.game_id AND type = 'seat_out' AND (data ->> 'seat')::int = seat
        );
    END LOOP;
END $$;
