-- Goes on from moves.sql, for appends that create a game, or change its status or who is seated.
-- They are few, so they come as JSON, which reads better.
lobbies AS (
    SELECT * FROM jsonb_to_recordset($27)
        AS lobby (game_id uuid, status text, players uuid[], beside jsonb)
    WHERE game_id = ANY (ARRAY(TABLE claimed))
),
new_games AS (
    INSERT INTO games (game_id, kind, secret, invite, watch_key, guests, title, signed_by, signature)
    SELECT game_id, kind, decode(secret, 'hex'), invite, watch_key, guests, title,
           decode(signed ->> 'public_key', 'hex'), decode(signed ->> 'signature', 'hex')
    FROM lobbies,
         jsonb_to_record(beside)
             AS new (kind text, secret text, invite text, watch_key text, guests text[], title text,
                     signed jsonb)
    WHERE beside IS NOT NULL
),
seated AS (
    INSERT INTO seats (game_id, player_id, status) SELECT game_id, unnest(players), status FROM lobbies
    ON CONFLICT (game_id, player_id) DO UPDATE SET status = excluded.status
),
unseated AS (
    DELETE FROM seats
    WHERE game_id = ANY (ARRAY(SELECT game_id FROM lobbies))
      AND (game_id, player_id) NOT IN (SELECT game_id, unnest(players) FROM lobbies)
)
