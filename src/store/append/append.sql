-- Appends to many games at once, each game at most once. It is one statement, so all that belongs
-- to an append commits with it or not at all. `batch.rs` adds the projections and what else is needed.
--
-- Each parameter is a column. `unnest` stands in the select list, because in FROM it would copy
-- every array into a table of its own.
WITH entries (game_id, seq, at, type, data, hash, after) AS NOT MATERIALIZED (
    SELECT unnest($1), unnest($2), unnest($3), unnest($4), unnest($5), unnest($6), unnest($7)
),
keyed (game_id, player_id, key, fingerprint, answer) AS NOT MATERIALIZED (
    SELECT unnest($8), unnest($9), unnest($10), unnest($11), unnest($12)
),
-- Each append's first event claims the next place in its log, provided that the log really ends
-- with the hash that was decided on and that the request is no repeat. A writer that loses affects
-- no other game.
claimed AS (
    INSERT INTO events (game_id, seq, at, type, data, hash)
    SELECT game_id, seq, at, type, data::json, hash FROM entries
    WHERE (seq = 1 OR after IS NOT NULL AND after =
           (SELECT hash FROM events WHERE game_id = entries.game_id AND seq = entries.seq - 1))
      AND game_id <> ALL (ARRAY(
          SELECT game_id FROM keyed
          WHERE (SELECT true FROM idempotency_keys
                 WHERE player_id = keyed.player_id AND key = keyed.key)
      ))
    ON CONFLICT (game_id, seq) DO NOTHING
    RETURNING game_id
),
later_events AS (
    INSERT INTO events (game_id, seq, at, type, data, hash)
    SELECT game_id, seq, at, type, data::json, hash FROM entries
    WHERE seq > 1 AND after IS NULL AND game_id = ANY (ARRAY(TABLE claimed))
),
-- If a twin of the request commits meanwhile, its key fails the statement and so undoes this append.
responses AS (
    INSERT INTO idempotency_keys (player_id, key, fingerprint, answer)
    SELECT player_id, key, fingerprint, answer FROM keyed
    WHERE game_id = ANY (ARRAY(TABLE claimed))
),
-- The transactional outbox. A player with no receiver gets no rows.
notices AS (
    INSERT INTO outbox (player_id, webhook_id, email, message, created_at, due_at)
    SELECT player_id, webhook_id, email, message::jsonb, created_at, due_at
    FROM (SELECT unnest($13), unnest($14), unnest($15), unnest($16), unnest($17))
             AS notice (game_id, player_id, message, created_at, due_at),
         -- OFFSET keeps this a look-up for each notice, whatever the planner expects of the arrays.
         LATERAL (SELECT webhook_id, email FROM receivers WHERE player_id = notice.player_id OFFSET 0) AS theirs
    WHERE game_id = ANY (ARRAY(TABLE claimed))
)
