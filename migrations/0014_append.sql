-- When the deadline job is to look at a game: at `due_at`, or sooner. A turn nearly always moves the
-- deadline later, so this stays put and the turn touches no index. The job corrects it on reaching it.
ALTER TABLE summaries ADD COLUMN look_at timestamptz, SET (fillfactor = 80);
UPDATE summaries SET look_at = due_at WHERE due_at IS NOT NULL;
ALTER TABLE summaries ADD CONSTRAINT no_deadline_is_overlooked CHECK (due_at IS NULL OR (look_at <= due_at) IS TRUE);
DROP INDEX summaries_due;
CREATE INDEX summaries_to_look_at ON summaries (look_at) WHERE look_at IS NOT NULL;

-- The writes of an append are functions, because a function keeps its plans, even behind a pooler.
-- Left to itself, Postgres would plan each small batch anew, and keep a scan that it chose for an
-- empty table: hence the settings. Each array is a column. `unnest` stands in the select list,
-- because in FROM it would copy every array into a table of its own.

-- Appends to many games at once, each game at most once. It gives the games whose logs do not end with
-- the hash that was decided on, or whose request is a repeat, and if there are any it writes nothing.
-- A rival that commits meanwhile fails it on a primary key.
CREATE FUNCTION append(
    games uuid[], afters bytea[], callers uuid[], keys text[], fingerprints bytea[], answers text[],
    event_games uuid[], seqs integer[], times timestamptz[], types text[], texts text[], hashes bytea[],
    told uuid[], notices text[], made timestamptz[], due timestamptz[]
) RETURNS uuid[] LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE
    conflicts uuid[] := ARRAY(
        SELECT game FROM (SELECT unnest(games), unnest(afters), unnest(callers), unnest(keys)) AS it (game, after, caller, key)
        WHERE after IS DISTINCT FROM (SELECT hash FROM events WHERE game_id = game ORDER BY seq DESC LIMIT 1)
           OR (SELECT true FROM idempotency_keys AS used WHERE player_id = caller AND used.key = it.key)
    );
BEGIN
    IF conflicts <> '{}' THEN
        RETURN conflicts;
    END IF;

    INSERT INTO events (game_id, seq, at, type, data, hash)
    SELECT unnest(event_games), unnest(seqs), unnest(times), unnest(types), unnest(texts)::json, unnest(hashes);

    INSERT INTO idempotency_keys (player_id, key, fingerprint, answer)
    SELECT * FROM (SELECT unnest(callers) AS caller, unnest(keys), unnest(fingerprints), unnest(answers)) AS it
    WHERE caller IS NOT NULL;

    -- The transactional outbox. A player with no receiver gets no rows.
    IF EXISTS (SELECT FROM receivers WHERE player_id = ANY (told)) THEN
        INSERT INTO outbox (player_id, webhook_id, email, message, created_at, due_at)
        SELECT player, webhook_id, email, message::jsonb, created_at, due_at
        FROM (SELECT unnest(told), unnest(notices), unnest(made), unnest(due)) AS it (player, message, created_at, due_at),
             -- OFFSET keeps this a look-up for each notice, whatever the planner expects of the arrays.
             LATERAL (SELECT webhook_id, email FROM receivers WHERE player_id = player OFFSET 0) AS theirs;
    END IF;
    RETURN conflicts;
END
$$;

-- The rest each write one table. A value comes as text, and a list or an object as JSON.

CREATE FUNCTION write_games(
    ids text[], kinds text[], secrets text[], titles text[], invites text[], watch_keys text[],
    guest_lists text[], signers text[], signatures text[], names_signatures text[]
) RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO games (game_id, kind, secret, title, invite, watch_key, guests, signed_by, signature, names_signature)
    SELECT id::uuid, kind, decode(secret, 'hex'), title, invite, watch_key,
           ARRAY(SELECT json_array_elements_text(guests::json)),
           decode(signer, 'hex'), decode(signature, 'hex'), decode(names_signature, 'hex')
    FROM (
        SELECT unnest(ids), unnest(kinds), unnest(secrets), unnest(titles), unnest(invites), unnest(watch_keys),
               unnest(guest_lists), unnest(signers), unnest(signatures), unnest(names_signatures)
    ) AS it (id, kind, secret, title, invite, watch_key, guests, signer, signature, names_signature);
END
$$;

CREATE FUNCTION write_subscription_queue(subscribers text[], ids text[], seqs text[], times text[])
RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO subscription_queue (subscriber, game_id, seq, at)
    SELECT unnest(subscribers), unnest(ids::uuid[]), unnest(seqs::integer[]), unnest(times::timestamptz[]);
END
$$;

CREATE FUNCTION write_summaries(
    ids text[], kinds text[], statuses text[], publics text[], waiting text[], due text[], bots text[],
    created text[], texts text[], ends text[]
) RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    deadlines timestamptz[] := due;
BEGIN
    INSERT INTO summaries AS stored
        (game_id, kind, status, public, waiting_on, due_at, look_at, bot_to_move, created_at, summary, reached)
    SELECT unnest(ids::uuid[]), unnest(kinds), unnest(statuses), unnest(publics::boolean[]),
           translate(unnest(waiting), '[]', '{}')::uuid[], unnest(deadlines), unnest(deadlines),
           unnest(bots::boolean[]), unnest(created::timestamptz[]), unnest(texts), unnest(ends::integer[])
    ON CONFLICT (game_id) DO UPDATE SET
        kind = excluded.kind, status = excluded.status, public = excluded.public, waiting_on = excluded.waiting_on,
        due_at = excluded.due_at, bot_to_move = excluded.bot_to_move, created_at = excluded.created_at,
        summary = excluded.summary, reached = excluded.reached,
        look_at = CASE WHEN stored.look_at < excluded.due_at THEN stored.look_at ELSE excluded.due_at END;
END
$$;

-- `games` are those whose rows are replaced, since one may be left with none.
CREATE FUNCTION write_seats(ids text[], players text[], statuses text[], games uuid[])
RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off AS $$
BEGIN
    DELETE FROM seats
    WHERE game_id = ANY (games) AND (game_id, player_id) NOT IN (SELECT unnest(ids::uuid[]), unnest(players::uuid[]));
    INSERT INTO seats (game_id, player_id, status)
    SELECT unnest(ids::uuid[]), unnest(players::uuid[]), unnest(statuses)
    ON CONFLICT (game_id, player_id) DO UPDATE SET status = excluded.status;
END
$$;

CREATE FUNCTION write_outcomes(ids text[], created text[], results text[])
RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO outcomes (game_id, created_at, finishes)
    SELECT unnest(ids::uuid[]), unnest(created::timestamptz[]), unnest(results::jsonb[])
    ON CONFLICT (game_id) DO UPDATE SET created_at = excluded.created_at, finishes = excluded.finishes;
END
$$;
