-- Appends to many games at once, each game at most once, and returns the games that were appended
-- to. It is one statement, so all that belongs to an append commits with it or not at all.
WITH entries AS NOT MATERIALIZED (
    SELECT * FROM unnest($1, $2, $3, $4, $5, $6, $7)
        AS entry (game_id, seq, at, type, data, hash, after)
),
-- Each append's first event claims the next place in its log, provided that the log really ends
-- with the hash that was decided on. A writer that loses affects no other game.
claimed AS (
    INSERT INTO events (game_id, seq, at, type, data, hash)
    SELECT game_id, seq, at, type, data::jsonb, hash FROM entries
    WHERE seq = 1 OR after IS NOT NULL AND after =
        (SELECT hash FROM events WHERE game_id = entries.game_id AND seq = entries.seq - 1)
    ON CONFLICT (game_id, seq) DO NOTHING
    RETURNING game_id, seq AS first_seq, at AS first_at
),
later_events AS (
    INSERT INTO events (game_id, seq, at, type, data, hash)
    SELECT game_id, seq, at, type, data::jsonb, hash
    FROM entries JOIN claimed USING (game_id) WHERE seq > first_seq
),
summarised AS (
    INSERT INTO summaries (game_id, kind, seq, status, public, waiting_on, due_at, bot_to_move,
                           created_at, updated_at, summary)
    SELECT game_id, kind, seq, status, public, waiting_on::uuid[], due_at, bot_to_move,
           first_at, updated_at, summary::json
    FROM unnest($8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
             AS projection (game_id, kind, seq, status, public, waiting_on, due_at, bot_to_move,
                            updated_at, summary)
         JOIN claimed USING (game_id)
    ON CONFLICT (game_id) DO UPDATE SET
        (seq, status, waiting_on, due_at, bot_to_move, updated_at, summary) =
        (excluded.seq, excluded.status, excluded.waiting_on, excluded.due_at, excluded.bot_to_move,
         excluded.updated_at, excluded.summary)
),
-- A player with no webhook and no confirmed address gets no rows.
owed AS (
    INSERT INTO outbox (player_id, webhook_id, email, message, created_at, due_at)
    SELECT notice.player_id, webhook_id, email, message::jsonb, first_at, due_at
    FROM unnest($18, $19, $20, $21) AS notice (game_id, player_id, due_at, message)
         JOIN claimed USING (game_id),
         LATERAL (
             SELECT webhook_id, NULL AS email FROM webhooks
             WHERE player_id = notice.player_id AND NOT disabled
             UNION ALL
             SELECT NULL, email FROM addresses
             WHERE player_id = notice.player_id AND confirmed_at IS NOT NULL
         ) AS receivers
),
-- A key that is already there fails the statement, and so undoes the append that came with it.
remembered AS (
    INSERT INTO idempotency_keys (player_id, key, fingerprint, answer)
    SELECT player_id, key, fingerprint, answer::jsonb
    FROM unnest($22, $23, $24, $25, $26) AS retry (game_id, player_id, key, fingerprint, answer)
         JOIN claimed USING (game_id)
),
-- Few appends create a game or change who is seated, so these come as JSON, which reads better.
lobbies AS (
    SELECT * FROM jsonb_to_recordset($27) AS lobby (game_id uuid, players uuid[], beside jsonb)
    WHERE game_id = ANY (ARRAY(SELECT game_id FROM claimed))
),
new_games AS (
    INSERT INTO games (game_id, kind, secret, invite, watch_key, guests, signed_by, signature)
    SELECT game_id, kind, decode(secret, 'hex'), invite, watch_key, guests,
           decode(signed ->> 'public_key', 'hex'), decode(signed ->> 'signature', 'hex')
    FROM lobbies,
         jsonb_to_record(beside)
             AS new (kind text, secret text, invite text, watch_key text, guests text[], signed jsonb)
    WHERE beside IS NOT NULL
),
seated AS (
    INSERT INTO seats (game_id, player_id) SELECT game_id, unnest(players) FROM lobbies
    ON CONFLICT DO NOTHING
),
unseated AS (
    DELETE FROM seats
    WHERE game_id = ANY (ARRAY(SELECT game_id FROM lobbies))
      AND (game_id, player_id) NOT IN (SELECT game_id, unnest(players) FROM lobbies)
)
SELECT game_id FROM claimed
