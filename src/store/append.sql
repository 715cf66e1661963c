-- Appends to many games at once, each game at most once, and returns the games that were appended
-- to. It is one statement, so all that belongs to an append commits with it or not at all.
WITH appends AS (
    SELECT * FROM jsonb_to_recordset($1) AS append (
        game_id uuid, after text, events jsonb, beside jsonb,
        kind text, seq integer, updated_at timestamptz,
        status text, public boolean, waiting_on uuid[], due_at timestamptz, bot_to_move boolean,
        summary jsonb, players uuid[], notices jsonb, remembered jsonb
    )
),
-- Each append's first event claims the next place in its log, provided that the log really ends
-- with the hash that was decided on. A writer that loses affects no other game.
claimed AS (
    INSERT INTO events (game_id, seq, at, type, data, hash)
    SELECT game_id, first.seq, first.at, first.type, first.data, decode(first.hash, 'hex')
    FROM appends,
         jsonb_to_record(events -> 0)
             AS first (seq integer, at timestamptz, type text, data jsonb, hash text)
    WHERE first.seq = 1 OR decode(after, 'hex') =
        (SELECT hash FROM events WHERE game_id = appends.game_id AND seq = first.seq - 1)
    ON CONFLICT (game_id, seq) DO NOTHING
    RETURNING game_id, at
),
won AS (
    SELECT appends.*, claimed.at AS first_at FROM appends JOIN claimed USING (game_id)
),
later_events AS (
    INSERT INTO events (game_id, seq, at, type, data, hash)
    SELECT game_id, later.seq, later.at, later.type, later.data, decode(later.hash, 'hex')
    FROM won,
         jsonb_to_recordset(events - 0)
             AS later (seq integer, at timestamptz, type text, data jsonb, hash text)
),
new_games AS (
    INSERT INTO games (game_id, kind, secret, invite, watch_key, guests, signed_by, signature)
    SELECT game_id, kind, decode(secret, 'hex'), invite, watch_key, guests,
           decode(signed ->> 'public_key', 'hex'), decode(signed ->> 'signature', 'hex')
    FROM won,
         jsonb_to_record(beside)
             AS new (secret text, invite text, watch_key text, guests text[], signed jsonb)
    WHERE beside IS NOT NULL
),
summarised AS (
    INSERT INTO summaries (game_id, kind, seq, status, public, waiting_on, due_at, bot_to_move,
                           created_at, updated_at, summary)
    SELECT game_id, kind, seq, status, public, waiting_on, due_at, bot_to_move,
           first_at, updated_at, summary
    FROM won
    ON CONFLICT (game_id) DO UPDATE SET
        (seq, status, waiting_on, due_at, bot_to_move, updated_at, summary) =
        (excluded.seq, excluded.status, excluded.waiting_on, excluded.due_at, excluded.bot_to_move,
         excluded.updated_at, excluded.summary)
),
seated AS (
    INSERT INTO seats (game_id, player_id)
    SELECT game_id, unnest(players) FROM won WHERE players IS NOT NULL
    ON CONFLICT DO NOTHING
),
unseated AS (
    DELETE FROM seats
    WHERE game_id = ANY (ARRAY(SELECT game_id FROM won WHERE players IS NOT NULL))
      AND (game_id, player_id) NOT IN (SELECT game_id, unnest(players) FROM won)
),
-- A player with no webhook and no confirmed address gets no rows.
owed AS (
    INSERT INTO outbox (player_id, webhook_id, email, message, created_at, due_at)
    SELECT notice.player_id, webhook_id, email, notice.message, updated_at, notice.due_at
    FROM won,
         jsonb_to_recordset(notices) AS notice (player_id uuid, due_at timestamptz, message jsonb),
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
    SELECT (remembered ->> 'player_id')::uuid, remembered ->> 'key',
           decode(remembered ->> 'fingerprint', 'hex'), remembered -> 'answer'
    FROM won WHERE remembered IS NOT NULL
)
SELECT game_id FROM claimed
