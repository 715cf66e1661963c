-- Offers of a seat become events, all follow-on work goes through one queue, and changes are noted by their writers.

-- Work that follows from a transaction. That transaction adds the row, and the one that does the work deletes it.
CREATE TABLE jobs (
    number    bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    job       jsonb NOT NULL,
    kind      text NOT NULL GENERATED ALWAYS AS (job ->> 'kind') STORED,
    player_id uuid GENERATED ALWAYS AS ((job ->> 'player')::uuid) STORED,
    game_id   uuid GENERATED ALWAYS AS ((job ->> 'game')::uuid) STORED,
    -- When it was first due.
    since     timestamptz NOT NULL,
    -- A job that is due at once is so on any node's clock.
    due_at    timestamptz NOT NULL DEFAULT '-infinity'
);
CREATE INDEX jobs_in_order ON jobs (due_at, number);
CREATE INDEX jobs_by_player ON jobs (player_id) WHERE player_id IS NOT NULL;
CREATE UNIQUE INDEX jobs_in_games ON jobs (job) WHERE kind = 'in_game';

CREATE FUNCTION write_jobs(bodies text[], times text[])
RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO jobs (job, since) SELECT unnest(bodies::jsonb[]), unnest(times::timestamptz[]);
END
$$;

-- The table is nearly always empty, and a plan made for that would read all of it for each job.
CREATE FUNCTION take_job(moment timestamptz) RETURNS TABLE (number bigint, job jsonb) LANGUAGE sql
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off AS $$
    DELETE FROM jobs WHERE number = (
        SELECT number FROM jobs
        WHERE due_at <= moment AND NOT EXISTS (SELECT FROM set_aside WHERE game_id = jobs.game_id)
        ORDER BY due_at, number LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    RETURNING number, job
$$;

-- A projection of the offers in the logs.
CREATE TABLE offers (
    game_id    uuid NOT NULL,
    offer_id   uuid NOT NULL,
    kind       text NOT NULL,
    offered_by uuid,
    player_id  uuid,
    pending    boolean NOT NULL,
    offered_at timestamptz NOT NULL,
    PRIMARY KEY (game_id, offer_id)
);
CREATE INDEX offers_by_player ON offers (player_id, pending);
CREATE INDEX offers_by_sender ON offers (offered_by, offered_at) WHERE offered_by IS NOT NULL;

CREATE FUNCTION write_offers(
    ids text[], offer_ids text[], kinds text[], senders text[], players text[], pendings text[], times text[], games uuid[]
) RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan
SET enable_seqscan = off SET enable_bitmapscan = off AS $$
BEGIN
    DELETE FROM offers
    WHERE game_id = ANY (games) AND (game_id, offer_id) NOT IN (SELECT unnest(ids::uuid[]), unnest(offer_ids::uuid[]));
    INSERT INTO offers AS stored (game_id, offer_id, kind, offered_by, player_id, pending, offered_at)
    SELECT unnest(ids::uuid[]), unnest(offer_ids::uuid[]), unnest(kinds), unnest(senders::uuid[]),
           unnest(players::uuid[]), unnest(pendings::boolean[]), unnest(times::timestamptz[])
    ON CONFLICT (game_id, offer_id) DO UPDATE SET
        kind = excluded.kind, offered_by = excluded.offered_by, player_id = excluded.player_id,
        pending = excluded.pending, offered_at = excluded.offered_at
    WHERE stored IS DISTINCT FROM excluded;
END
$$;

-- What must stay out of the log so that it can be erased: an invitation's address, or a successor's invite.
CREATE TABLE offer_keys (
    offer_id   uuid PRIMARY KEY,
    game_id    uuid NOT NULL,
    offered_by uuid REFERENCES players ON DELETE CASCADE,
    email      text,
    -- Why mail to the address did not arrive.
    problem    text,
    invite     text UNIQUE,
    -- An invite ends with the token that asked for it.
    token_id   uuid REFERENCES tokens (token_id) ON DELETE CASCADE,
    created_at timestamptz NOT NULL,
    UNIQUE (game_id, email),
    CHECK ((email IS NULL) <> (invite IS NULL))
);
CREATE INDEX offer_keys_by_email ON offer_keys (email);
CREATE INDEX offer_keys_by_sender ON offer_keys (offered_by);
CREATE INDEX offer_keys_by_token ON offer_keys (token_id);

-- What is still open is carried over. Only the server can append to a log, so it is left jobs.
ALTER TABLE handovers ADD COLUMN offer_id uuid NOT NULL DEFAULT gen_random_uuid();

INSERT INTO offer_keys (offer_id, game_id, offered_by, email, problem, invite, created_at)
SELECT invitation_id, game_id, invited_by, email, problem, NULL, created_at FROM invitations WHERE email IS NOT NULL
UNION ALL
SELECT offer_id, game_id, asked_by, NULL, NULL, invite, now() FROM handovers;

INSERT INTO jobs (job, since)
SELECT job, now() FROM summaries AS game, LATERAL (
    SELECT jsonb_build_object(
        'kind', 'carry_over',
        'game', game.game_id,
        'offers', ARRAY(
            SELECT jsonb_build_object(
                'offer_id', invitation_id,
                'made_at', to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'),
                'terms', jsonb_build_object(
                    'kind', CASE WHEN email IS NOT NULL THEN 'mail' WHEN invited_by IS NULL THEN 'league' ELSE 'challenge' END,
                    'from', invited_by,
                    'to', player_id,
                    'seat', (SELECT array_position(players, player_id) - 1 FROM league_tables WHERE game_id = game.game_id)
                ),
                'claimed_by', CASE WHEN email IS NOT NULL THEN player_id END,
                'closed', closed
            )
            FROM invitations WHERE game_id = game.game_id AND status = 'open'
            UNION ALL
            SELECT jsonb_build_object(
                'offer_id', offer_id,
                'terms', jsonb_build_object('kind', 'successor', 'from', asked_by, 'seat', seat),
                'since', since
            )
            FROM handovers WHERE game_id = game.game_id AND status = 'playing'
        ),
        'declined_rematch', ARRAY(SELECT player_id FROM rematch_offers WHERE game_id = game.game_id AND declined),
        'away', ARRAY(SELECT player_id FROM absence_games WHERE game_id = game.game_id AND NOT had_stand_in)
    ) AS job
) AS carried
WHERE game.kind = 'cards' AND (status = 'open' OR status = 'playing' AND game.game_id IN (
    SELECT game_id FROM handovers UNION SELECT game_id FROM absence_games
));

INSERT INTO jobs (job, since)
SELECT jsonb_build_object('kind', 'league_results', 'game', game_id), at
FROM subscription_queue WHERE subscriber = 'league_results'
UNION ALL
SELECT jsonb_build_object('kind', 'in_each_game', 'player', player_id, 'manager', 'standing'), now() FROM erasures
UNION ALL
SELECT jsonb_build_object('kind', 'in_game', 'player', player_id, 'game', game_id, 'manager', 'absence'), now()
FROM absences JOIN seats USING (player_id) JOIN games USING (game_id)
WHERE bot IS NOT NULL AND status = 'playing' AND kind = 'cards'
  AND (player_id, game_id) NOT IN (SELECT player_id, game_id FROM absence_games);

INSERT INTO jobs (job, since, due_at)
SELECT jsonb_build_object('kind', 'in_each_game', 'player', player_id, 'manager', 'absence'), until, until
FROM absences WHERE bot IS NOT NULL;

DROP TABLE invitations, rematch_offers, handovers, absence_games, erasures, subscription_queue;
DROP FUNCTION write_subscription_queue;

DROP FUNCTION note_change CASCADE;

CREATE FUNCTION write_changes(players text[], ids text[])
RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    INSERT INTO changes (player_id, game_id) SELECT unnest(players::uuid[]), unnest(ids::uuid[]);
END
$$;

CREATE INDEX refusals ON idempotency_keys (player_id, created_at) WHERE starts_with(answer, '{"refused":');
