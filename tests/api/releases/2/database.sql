CREATE FUNCTION public.append(games uuid[], afters bytea[], callers uuid[], keys text[], fingerprints bytea[], answers text[], event_games uuid[], seqs integer[], times timestamp with time zone[], types text[], texts text[], hashes bytea[], told uuid[], notices text[], made timestamp with time zone[], due timestamp with time zone[]) RETURNS uuid[]
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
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

CREATE FUNCTION public.note_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    changed jsonb := to_jsonb(coalesce(NEW, OLD));
    game    uuid := changed ->> 'game_id';
BEGIN
    INSERT INTO changes (player_id, game_id, message)
    SELECT player_id, game, (changed ->> 'number')::integer
    FROM (SELECT player_id FROM seats WHERE game_id = game UNION SELECT (changed ->> 'player_id')::uuid) AS concerned
    WHERE player_id IS NOT NULL;
    RETURN NULL;
END
$$;

CREATE FUNCTION public.refuse_to_change_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'events is append-only: % is refused', TG_OP;
END
$$;

CREATE FUNCTION public.write_games(ids text[], kinds text[], secrets text[], titles text[], invites text[], watch_keys text[], guest_lists text[], signers text[], signatures text[], names_signatures text[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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

CREATE FUNCTION public.write_outcomes(ids text[], created text[], results text[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    INSERT INTO outcomes (game_id, created_at, finishes)
    SELECT unnest(ids::uuid[]), unnest(created::timestamptz[]), unnest(results::jsonb[])
    ON CONFLICT (game_id) DO UPDATE SET created_at = excluded.created_at, finishes = excluded.finishes;
END
$$;

CREATE FUNCTION public.write_seats(ids text[], players text[], statuses text[], games uuid[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $$
BEGIN
    DELETE FROM seats
    WHERE game_id = ANY (games) AND (game_id, player_id) NOT IN (SELECT unnest(ids::uuid[]), unnest(players::uuid[]));
    INSERT INTO seats (game_id, player_id, status)
    SELECT unnest(ids::uuid[]), unnest(players::uuid[]), unnest(statuses)
    ON CONFLICT (game_id, player_id) DO UPDATE SET status = excluded.status;
END
$$;

CREATE FUNCTION public.write_subscription_queue(subscribers text[], ids text[], seqs text[], times text[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    INSERT INTO subscription_queue (subscriber, game_id, seq, at)
    SELECT unnest(subscribers), unnest(ids::uuid[]), unnest(seqs::integer[]), unnest(times::timestamptz[]);
END
$$;

CREATE FUNCTION public.write_summaries(ids text[], kinds text[], statuses text[], publics text[], waiting text[], due text[], bots text[], created text[], texts text[], ends text[]) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);

CREATE TABLE public.absence_games (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    had_stand_in boolean NOT NULL,
    bot text
);

CREATE TABLE public.absences (
    player_id uuid NOT NULL,
    until timestamp with time zone NOT NULL,
    bot text
);

CREATE TABLE public.address_problems (
    player_id uuid NOT NULL,
    email text NOT NULL,
    problem text NOT NULL,
    noted_at timestamp with time zone NOT NULL
);

CREATE TABLE public.addresses (
    player_id uuid NOT NULL,
    email text NOT NULL,
    confirmed_at timestamp with time zone,
    pending_email text
);

CREATE TABLE public.changes (
    xid xid8 DEFAULT pg_current_xact_id() NOT NULL,
    player_id uuid NOT NULL,
    game_id uuid,
    message integer,
    at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.clock_jump (
    reading timestamp with time zone NOT NULL,
    accepted boolean DEFAULT false NOT NULL
);

CREATE TABLE public.erasures (
    player_id uuid NOT NULL,
    done_to uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL
);

CREATE TABLE public.events (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    at timestamp with time zone NOT NULL,
    type text NOT NULL,
    data json NOT NULL,
    hash bytea NOT NULL,
    CONSTRAINT events_seq_check CHECK ((seq > 0))
);

CREATE TABLE public.games (
    game_id uuid NOT NULL,
    kind text NOT NULL,
    secret bytea NOT NULL,
    invite text NOT NULL,
    watch_key text NOT NULL,
    guests text[] DEFAULT '{}'::text[] NOT NULL,
    signed_by bytea,
    signature bytea,
    title text,
    names_signature bytea,
    CONSTRAINT games_secret_check CHECK ((length(secret) = 32))
);

CREATE TABLE public.handovers (
    game_id uuid NOT NULL,
    seat integer NOT NULL,
    asked_by uuid NOT NULL,
    since integer NOT NULL,
    invite text NOT NULL
);

CREATE TABLE public.idempotency_keys (
    player_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    fingerprint bytea NOT NULL,
    answer text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.imap_cursors (
    folder text NOT NULL,
    uid_validity bigint NOT NULL,
    last_uid bigint NOT NULL
);

CREATE TABLE public.imported_names (
    player_id uuid NOT NULL,
    name text NOT NULL
);

CREATE TABLE public.inbound_mail (
    hash bytea NOT NULL,
    received_at timestamp with time zone NOT NULL
);

CREATE TABLE public.invitations (
    invitation_id uuid DEFAULT gen_random_uuid() NOT NULL,
    game_id uuid NOT NULL,
    email text,
    invited_by uuid,
    player_id uuid,
    closed text,
    created_at timestamp with time zone NOT NULL,
    problem text,
    CONSTRAINT invitations_check CHECK (((email IS NOT NULL) OR (player_id IS NOT NULL))),
    CONSTRAINT invitations_closed_check CHECK ((closed = ANY (ARRAY['declined'::text, 'withdrawn'::text])))
);

CREATE TABLE public.league_members (
    league_id uuid NOT NULL,
    player_id uuid NOT NULL,
    removed boolean DEFAULT false NOT NULL
);

CREATE TABLE public.league_tables (
    game_id uuid NOT NULL,
    league_id uuid NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    players uuid[] NOT NULL
);

CREATE TABLE public.leagues (
    league_id uuid NOT NULL,
    name text NOT NULL,
    organiser_id uuid,
    invite text NOT NULL,
    watch_key text NOT NULL,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE public.letters_asked (
    player_id uuid,
    email_hash bytea NOT NULL,
    type text NOT NULL,
    at timestamp with time zone NOT NULL
);

CREATE TABLE public.message_counts (
    game_id uuid NOT NULL,
    last integer NOT NULL
);

CREATE TABLE public.message_readers (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    muted boolean DEFAULT false NOT NULL,
    mailed_to integer DEFAULT 0 NOT NULL,
    mentioned_at timestamp with time zone
);

CREATE TABLE public.messages (
    game_id uuid NOT NULL,
    number integer NOT NULL,
    player_id uuid NOT NULL,
    text text NOT NULL,
    at timestamp with time zone NOT NULL
);

CREATE TABLE public.mutes (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    muted boolean NOT NULL
);

CREATE TABLE public.opt_outs (
    email_hash bytea NOT NULL,
    since timestamp with time zone NOT NULL
);

CREATE TABLE public.outbox (
    delivery_id uuid DEFAULT gen_random_uuid() NOT NULL,
    player_id uuid,
    webhook_id uuid,
    email text,
    receiver text GENERATED ALWAYS AS (COALESCE((webhook_id)::text, email)) STORED NOT NULL,
    message jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    last_result text,
    channel text GENERATED ALWAYS AS (
CASE
    WHEN (email IS NULL) THEN 'webhook'::text
    ELSE 'mail'::text
END) STORED NOT NULL,
    failing_since timestamp with time zone,
    channel_was_down boolean DEFAULT false NOT NULL,
    awaits_retry boolean GENERATED ALWAYS AS (((attempts > 0) AND (due_at IS NOT NULL))) STORED NOT NULL,
    message_key uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT outbox_check CHECK ((num_nonnulls(webhook_id, email) = 1))
);

CREATE TABLE public.outbox_claims (
    receiver text NOT NULL,
    delivery_id uuid NOT NULL,
    renewed_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.outcomes (
    game_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    finishes jsonb NOT NULL
);

CREATE TABLE public.players (
    player_id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    time_zone text,
    utc_offset_secs integer,
    turn_mail text DEFAULT 'at_once'::text NOT NULL,
    program boolean DEFAULT false NOT NULL,
    challenges text DEFAULT 'known'::text NOT NULL,
    CONSTRAINT players_challenges_check CHECK ((challenges = ANY (ARRAY['anyone'::text, 'known'::text, 'nobody'::text]))),
    CONSTRAINT players_turn_mail_check CHECK ((turn_mail = ANY (ARRAY['at_once'::text, 'when_idle'::text, 'daily'::text, 'off'::text])))
);

CREATE TABLE public.webhooks (
    webhook_id uuid NOT NULL,
    player_id uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    format text DEFAULT 'standard'::text NOT NULL,
    mention text,
    failures integer DEFAULT 0 NOT NULL,
    failing_since timestamp with time zone,
    paused_until timestamp with time zone,
    disabled_reason text,
    league_id uuid,
    CONSTRAINT webhooks_format_check CHECK ((format = ANY (ARRAY['standard'::text, 'discord'::text, 'slack'::text, 'ntfy'::text])))
);

CREATE VIEW public.receivers AS
 SELECT webhooks.player_id,
    webhooks.webhook_id,
    NULL::text AS email
   FROM public.webhooks
  WHERE ((NOT webhooks.disabled) AND (webhooks.league_id IS NULL))
UNION ALL
 SELECT addresses.player_id,
    NULL::uuid AS webhook_id,
    addresses.email
   FROM public.addresses
  WHERE (addresses.confirmed_at IS NOT NULL);

CREATE TABLE public.rematch_offers (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    declined boolean NOT NULL
);

CREATE TABLE public.seats (
    game_id uuid NOT NULL,
    player_id uuid NOT NULL,
    status text NOT NULL
);

CREATE TABLE public.set_aside (
    game_id uuid NOT NULL
);

CREATE TABLE public.signing_keys (
    public_key bytea NOT NULL,
    private_key bytea,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

CREATE TABLE public.standings_snapshots (
    league_id uuid NOT NULL,
    player_id uuid NOT NULL,
    round integer NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    drawn integer NOT NULL,
    rating double precision NOT NULL,
    uncertainty double precision NOT NULL
);

CREATE TABLE public.subscription_queue (
    subscriber text NOT NULL,
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    at timestamp with time zone NOT NULL,
    retry_at timestamp with time zone
);

CREATE TABLE public.summaries (
    game_id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    public boolean NOT NULL,
    waiting_on uuid[] NOT NULL,
    due_at timestamp with time zone,
    bot_to_move boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    summary text NOT NULL,
    reached integer DEFAULT 0 NOT NULL,
    look_at timestamp with time zone,
    CONSTRAINT no_deadline_is_overlooked CHECK (((due_at IS NULL) OR ((look_at <= due_at) IS TRUE)))
)
WITH (fillfactor='80');

CREATE TABLE public.tickets (
    hash bytea NOT NULL,
    player_id uuid,
    email text,
    purpose jsonb NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.tokens (
    token_id uuid NOT NULL,
    player_id uuid NOT NULL,
    hash bytea NOT NULL,
    label text,
    created_at timestamp with time zone NOT NULL,
    scope text DEFAULT 'all'::text NOT NULL,
    expires_at timestamp with time zone,
    last_used_at timestamp with time zone,
    CONSTRAINT tokens_scope_check CHECK ((scope = ANY (ARRAY['read'::text, 'play'::text, 'all'::text])))
);

CREATE TABLE public.uptime (
    since timestamp with time zone NOT NULL,
    until timestamp with time zone NOT NULL
);

INSERT INTO public._sqlx_migrations VALUES
	(1, 'players', '2026-12-30 04:10:09.001292+00', true, '\xf4d135a44363c9de589bf9289db28adfdf4afb61d865a466ea9d81edb8e7395c1cc8547034397298ecfa8ed63ffb3f43', 16138686),
	(2, 'log', '2026-12-30 04:10:09.019085+00', true, '\xcf87a3ca0dca770041b61f403ab8b899467ac466b6ac2b97a6e6146d28379e72f9af47d1ab2593e3c925cb7a7fc5c90e', 18579161),
	(3, 'uptime', '2026-12-30 04:10:09.038315+00', true, '\x74c1aadb8c18cf2c2854961b4a83bffd72e2ab22f95d3c7ab89248db44bf5d8ba1d52e75ebb974929134caeed7481215', 2431207),
	(4, 'records', '2026-12-30 04:10:09.041324+00', true, '\xfb9c0742f6776f3dd5a95d02f68fb3ba461121887c537b5496ab92a7047d992e96f68ed5829cc21ede7dd0f3a3257383', 6861094),
	(5, 'notices', '2026-12-30 04:10:09.04876+00', true, '\xda1d832c5c943f7ac853988f08f17d691e19fb876980b7039d6f5fb9a1ede6b77936212c3c8f1d7735a4dd3b5b92f743', 29737834),
	(6, 'invitations', '2026-12-30 04:10:09.079161+00', true, '\xfff08788561d10f6cf69d64cd70c3198b592b6afb4ee7acc9187ad0fa1a8e6f075bd90f44faf4930b1e150b2ecdba26a', 10818639),
	(7, 'subscriptions', '2026-12-30 04:10:09.090611+00', true, '\xce4157b5758e100373075c643c29907d7cf2b5f3d4ac263c31e62b5bec1d1de022d33420343e6e99664babbc6c14ffb7', 18095298),
	(8, 'reach', '2026-12-30 04:10:09.110224+00', true, '\x53a45bf1a512ee527f2ca2bf46187a9acd5aa8e9501744c7c563eed013eb0cff23dcfe7e8b7207ac5907d35ca4de0c54', 39055633),
	(9, 'damage', '2026-12-30 04:10:09.150226+00', true, '\x6f343d2b6352d15ae1632fb8751623fa233f53ac1e8bd00361951a4c22d14054e2eb2cd60d41065b15c10691974a356e', 8470147),
	(10, 'absences and talk', '2026-12-30 04:10:09.159182+00', true, '\x27587a7985a7a17945d61d1a4f7ba98136fbca83f3089dd74b5020bff9866761629e1c79a38efbaa5f9377494471dabc', 21975978),
	(11, 'programs', '2026-12-30 04:10:09.181972+00', true, '\x0f2ede3d3376bc8f10fc1c823103950c9fdbc045a61566e7a62ba3110f8c617e9632a431bc99c29c9192cf243d06a821', 6308672),
	(12, 'leagues', '2026-12-30 04:10:09.188812+00', true, '\xe9ebe8ee09dc0783e2cb7568e950034e06af92859f394b12ade7485dcb2be2dffb3b8544168328df94417101842e960d', 20321858),
	(13, 'signed names', '2026-12-30 04:10:09.20973+00', true, '\x2f83b7ca63d6c1f1782f34404650f4a51de8b4d25dc71538ae0b6f309559d4284493db4939cd0d4555276a79a19def5d', 822826),
	(14, 'append', '2026-12-30 04:10:09.211004+00', true, '\xc1f3733ecf7dd771f9a758b10301117e4f2f800bec514814c5335f18469ea1e66db6a78f2de5bef8a16ee3610675fae9', 4529242);

INSERT INTO public.absence_games VALUES
	('e3a2dd50-f7c9-482d-8f6c-412483c630a9', '271db366-9f1d-426d-a487-2144b4240056', true, 'normal'),
	('e3a2dd50-f7c9-482d-8f6c-412483c630a9', 'd76e3c1e-e7c6-4390-89cd-313dbd45dfa4', false, 'normal'),
	('e3a2dd50-f7c9-482d-8f6c-412483c630a9', '68339e52-c3e5-44f2-aef2-e355baac93d5', false, 'normal');

INSERT INTO public.absences VALUES
	('e3a2dd50-f7c9-482d-8f6c-412483c630a9', '2026-12-31 04:10:27+00', 'normal'),
	('f6375104-61ed-4eb9-8cca-7b532b43e590', '2027-01-09 04:10:27+00', NULL);

INSERT INTO public.address_problems VALUES
	('9536c166-1351-41c3-a537-d437d5cf8158', 'ned@example.com', 'Mail to ned@example.com came back: it could not be delivered.', '2026-12-30 04:10:42.195+00');

INSERT INTO public.addresses VALUES
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '2026-12-30 04:10:09.842+00', NULL),
	('746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '2026-12-30 04:10:10.112+00', NULL),
	('fb2e2886-2566-4946-96a6-b22266690c67', 'uma@example.com', '2026-12-30 04:10:10.387+00', NULL),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '2026-12-30 04:10:10.694+00', NULL),
	('6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '2026-12-30 04:10:10.961+00', NULL),
	('0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kim@example.com', '2026-12-30 04:10:11.185+00', 'kimberly@example.com'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'olga@example.com', '2026-12-30 04:10:34.528+00', NULL),
	('7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '2026-12-30 04:10:34.804+00', NULL),
	('c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '2026-12-30 04:10:35.076+00', NULL),
	('5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '2026-12-30 04:10:35.347+00', NULL),
	('fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '2026-12-30 04:10:35.618+00', NULL),
	('832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'tess@example.com', '2026-12-30 04:10:35.891+00', NULL),
	('fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '2026-12-30 04:10:36.115+00', NULL),
	('3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '2026-12-30 04:10:36.382+00', NULL),
	('1d6018da-26f8-4ff9-8999-f65813551ed8', 'carol@example.com', NULL, NULL),
	('b9404baa-1782-40d5-b407-bac878e818b0', 'dan@example.com', NULL, NULL),
	('379d0d31-ae33-4091-a36c-21439abc6666', 'meg@example.com', '2026-12-30 04:10:41.646+00', NULL),
	('9536c166-1351-41c3-a537-d437d5cf8158', 'ned@example.com', '2026-12-30 04:10:41.918+00', NULL),
	('4c11e365-9364-4b49-b881-32530e2d65b0', 'gil@example.com', NULL, NULL);

INSERT INTO public.changes VALUES
	('793', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, NULL, '2026-12-30 04:10:10.436639+00'),
	('841', 'd1b09687-302f-484d-b75d-d820b9f32310', '565e901f-d580-41c6-b826-eac612c30f0a', NULL, '2026-12-30 04:10:11.524855+00'),
	('842', 'd1b09687-302f-484d-b75d-d820b9f32310', '565e901f-d580-41c6-b826-eac612c30f0a', NULL, '2026-12-30 04:10:11.546301+00'),
	('842', '727531d2-9daf-47ab-a66f-56062b74eff0', '565e901f-d580-41c6-b826-eac612c30f0a', NULL, '2026-12-30 04:10:11.546301+00'),
	('851', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '0d16d547-b5ec-4552-9b54-2c82c2b6c777', NULL, '2026-12-30 04:10:11.619284+00'),
	('852', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '0d16d547-b5ec-4552-9b54-2c82c2b6c777', NULL, '2026-12-30 04:10:11.625577+00'),
	('852', 'e06f9338-6d37-47dd-9066-e80e4e264811', '0d16d547-b5ec-4552-9b54-2c82c2b6c777', NULL, '2026-12-30 04:10:11.625577+00'),
	('897', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'f6504631-f165-84c6-886d-af7e7d8270a2', NULL, '2026-12-30 04:10:11.994346+00'),
	('898', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'f6504631-f165-84c6-886d-af7e7d8270a2', NULL, '2026-12-30 04:10:12.006615+00'),
	('898', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'f6504631-f165-84c6-886d-af7e7d8270a2', NULL, '2026-12-30 04:10:12.006615+00'),
	('899', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'f7fa69a6-4e54-47f5-821b-c404a3a18a5a', NULL, '2026-12-30 04:10:12.012518+00'),
	('902', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'e196398e-1a85-4fc2-a158-6550adc1e05c', NULL, '2026-12-30 04:10:12.026626+00'),
	('903', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'e196398e-1a85-4fc2-a158-6550adc1e05c', NULL, '2026-12-30 04:10:12.038069+00'),
	('903', '391e300b-19bb-4571-a525-032c39ebca94', 'e196398e-1a85-4fc2-a158-6550adc1e05c', NULL, '2026-12-30 04:10:12.038069+00'),
	('905', '391e300b-19bb-4571-a525-032c39ebca94', NULL, NULL, '2026-12-30 04:10:12.04371+00'),
	('908', '529abb07-62e0-b389-f92d-a180397aa0ea', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('908', '70b14d4b-d785-de17-bb63-769cb606b162', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('908', 'a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('908', '529abb07-62e0-b389-f92d-a180397aa0ea', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('908', '70b14d4b-d785-de17-bb63-769cb606b162', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('908', 'a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('908', '529abb07-62e0-b389-f92d-a180397aa0ea', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('908', '70b14d4b-d785-de17-bb63-769cb606b162', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('908', 'a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e', '2973e954-da8a-3a54-f7ac-873a5fbf6653', NULL, '2026-12-30 04:10:12.156149+00'),
	('914', '9b0ae5b6-710f-4fbe-aae8-ae6c40f436d8', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('914', '2ba6d928-bb2f-4590-98a9-ac73f6a2590d', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('914', '6b25d8fe-f260-4965-a075-3b7db9c961e4', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('914', '9b0ae5b6-710f-4fbe-aae8-ae6c40f436d8', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('914', '2ba6d928-bb2f-4590-98a9-ac73f6a2590d', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('914', '6b25d8fe-f260-4965-a075-3b7db9c961e4', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('914', '9b0ae5b6-710f-4fbe-aae8-ae6c40f436d8', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('914', '2ba6d928-bb2f-4590-98a9-ac73f6a2590d', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('914', '6b25d8fe-f260-4965-a075-3b7db9c961e4', 'd356302a-e05a-4a14-9289-5bfa94c88c10', NULL, '2026-12-30 04:10:12.346869+00'),
	('916', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'edbb21a6-e788-4e42-ba54-0c8df7222fc7', NULL, '2026-12-30 04:10:12.447272+00'),
	('918', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'edbb21a6-e788-4e42-ba54-0c8df7222fc7', NULL, '2026-12-30 04:10:12.464441+00'),
	('918', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'edbb21a6-e788-4e42-ba54-0c8df7222fc7', NULL, '2026-12-30 04:10:12.464441+00'),
	('919', 'e06f9338-6d37-47dd-9066-e80e4e264811', '5fbb83b3-bec2-44c7-8735-649470e725f9', NULL, '2026-12-30 04:10:12.469934+00'),
	('930', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'eb12230e-f437-4b83-8ad0-99a0d5c01551', NULL, '2026-12-30 04:10:12.63256+00'),
	('931', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'eb12230e-f437-4b83-8ad0-99a0d5c01551', NULL, '2026-12-30 04:10:12.637869+00'),
	('931', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'eb12230e-f437-4b83-8ad0-99a0d5c01551', NULL, '2026-12-30 04:10:12.637869+00'),
	('932', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'eb12230e-f437-4b83-8ad0-99a0d5c01551', NULL, '2026-12-30 04:10:12.644146+00'),
	('932', 'fb2e2886-2566-4946-96a6-b22266690c67', 'eb12230e-f437-4b83-8ad0-99a0d5c01551', NULL, '2026-12-30 04:10:12.644146+00'),
	('932', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'eb12230e-f437-4b83-8ad0-99a0d5c01551', NULL, '2026-12-30 04:10:12.644146+00'),
	('966', '7014413f-08f0-43b0-a2c6-84517cb665ce', '74b1e263-6630-43ea-b332-963535ab87f9', NULL, '2026-12-30 04:10:12.877013+00'),
	('970', '727531d2-9daf-47ab-a66f-56062b74eff0', '74b1e263-6630-43ea-b332-963535ab87f9', NULL, '2026-12-30 04:10:12.891556+00'),
	('970', '7014413f-08f0-43b0-a2c6-84517cb665ce', '74b1e263-6630-43ea-b332-963535ab87f9', NULL, '2026-12-30 04:10:12.891556+00'),
	('973', 'd1b09687-302f-484d-b75d-d820b9f32310', '74b1e263-6630-43ea-b332-963535ab87f9', NULL, '2026-12-30 04:10:12.898249+00'),
	('973', '727531d2-9daf-47ab-a66f-56062b74eff0', '74b1e263-6630-43ea-b332-963535ab87f9', NULL, '2026-12-30 04:10:12.898249+00'),
	('973', '7014413f-08f0-43b0-a2c6-84517cb665ce', '74b1e263-6630-43ea-b332-963535ab87f9', NULL, '2026-12-30 04:10:12.898249+00'),
	('984', '7014413f-08f0-43b0-a2c6-84517cb665ce', '154e6680-f664-4555-a5fc-a18614cdef77', NULL, '2026-12-30 04:10:12.922266+00'),
	('985', 'd1b09687-302f-484d-b75d-d820b9f32310', '154e6680-f664-4555-a5fc-a18614cdef77', NULL, '2026-12-30 04:10:12.928749+00'),
	('985', '7014413f-08f0-43b0-a2c6-84517cb665ce', '154e6680-f664-4555-a5fc-a18614cdef77', NULL, '2026-12-30 04:10:12.928749+00'),
	('991', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'e73cd747-5d49-4f67-a9dc-e2341c36719f', NULL, '2026-12-30 04:10:12.980761+00'),
	('992', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'e73cd747-5d49-4f67-a9dc-e2341c36719f', NULL, '2026-12-30 04:10:12.993512+00'),
	('992', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'e73cd747-5d49-4f67-a9dc-e2341c36719f', NULL, '2026-12-30 04:10:12.993512+00'),
	('1007', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'b1480b19-3ada-45de-96f0-d40a2cbc8726', NULL, '2026-12-30 04:10:27.097582+00'),
	('1026', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '494a154d-b4b3-41fc-b03e-fb52437ad49b', NULL, '2026-12-30 04:10:27.199114+00'),
	('1032', '7014413f-08f0-43b0-a2c6-84517cb665ce', '1bc21caf-946b-4cbe-9870-9550f7625d49', NULL, '2026-12-30 04:10:27.233106+00'),
	('1035', '1489c545-e48c-4902-8df3-08abf580cfdc', '1bc21caf-946b-4cbe-9870-9550f7625d49', NULL, '2026-12-30 04:10:27.245887+00'),
	('1035', '7014413f-08f0-43b0-a2c6-84517cb665ce', '1bc21caf-946b-4cbe-9870-9550f7625d49', NULL, '2026-12-30 04:10:27.245887+00'),
	('1039', '1489c545-e48c-4902-8df3-08abf580cfdc', '1bc21caf-946b-4cbe-9870-9550f7625d49', 1, '2026-12-30 04:10:27.257474+00'),
	('1039', '7014413f-08f0-43b0-a2c6-84517cb665ce', '1bc21caf-946b-4cbe-9870-9550f7625d49', 1, '2026-12-30 04:10:27.257474+00'),
	('1041', '1489c545-e48c-4902-8df3-08abf580cfdc', '1bc21caf-946b-4cbe-9870-9550f7625d49', 2, '2026-12-30 04:10:27.282267+00'),
	('1041', '7014413f-08f0-43b0-a2c6-84517cb665ce', '1bc21caf-946b-4cbe-9870-9550f7625d49', 2, '2026-12-30 04:10:27.282267+00'),
	('1043', '1489c545-e48c-4902-8df3-08abf580cfdc', NULL, NULL, '2026-12-30 04:10:27.287963+00'),
	('1045', '6ef42082-daf4-4771-9c64-8e92430d9a3a', '1bc21caf-946b-4cbe-9870-9550f7625d49', NULL, '2026-12-30 04:10:27.303393+00'),
	('1045', '7014413f-08f0-43b0-a2c6-84517cb665ce', '1bc21caf-946b-4cbe-9870-9550f7625d49', NULL, '2026-12-30 04:10:27.303393+00'),
	('1046', 'd1b09687-302f-484d-b75d-d820b9f32310', '1bc21caf-946b-4cbe-9870-9550f7625d49', NULL, '2026-12-30 04:10:27.312279+00'),
	('1046', '6ef42082-daf4-4771-9c64-8e92430d9a3a', '1bc21caf-946b-4cbe-9870-9550f7625d49', NULL, '2026-12-30 04:10:27.312279+00'),
	('1046', '7014413f-08f0-43b0-a2c6-84517cb665ce', '1bc21caf-946b-4cbe-9870-9550f7625d49', NULL, '2026-12-30 04:10:27.312279+00'),
	('1047', 'd1b09687-302f-484d-b75d-d820b9f32310', '1bc21caf-946b-4cbe-9870-9550f7625d49', 3, '2026-12-30 04:10:27.319883+00'),
	('1047', '6ef42082-daf4-4771-9c64-8e92430d9a3a', '1bc21caf-946b-4cbe-9870-9550f7625d49', 3, '2026-12-30 04:10:27.319883+00'),
	('1047', '7014413f-08f0-43b0-a2c6-84517cb665ce', '1bc21caf-946b-4cbe-9870-9550f7625d49', 3, '2026-12-30 04:10:27.319883+00'),
	('1061', 'd1b09687-302f-484d-b75d-d820b9f32310', 'd76e3c1e-e7c6-4390-89cd-313dbd45dfa4', NULL, '2026-12-30 04:10:27.402977+00'),
	('1063', 'd1b09687-302f-484d-b75d-d820b9f32310', 'd76e3c1e-e7c6-4390-89cd-313dbd45dfa4', NULL, '2026-12-30 04:10:27.422891+00'),
	('1063', 'e3a2dd50-f7c9-482d-8f6c-412483c630a9', 'd76e3c1e-e7c6-4390-89cd-313dbd45dfa4', NULL, '2026-12-30 04:10:27.422891+00'),
	('1067', 'd1b09687-302f-484d-b75d-d820b9f32310', '271db366-9f1d-426d-a487-2144b4240056', NULL, '2026-12-30 04:10:27.435851+00'),
	('1069', 'd1b09687-302f-484d-b75d-d820b9f32310', '271db366-9f1d-426d-a487-2144b4240056', NULL, '2026-12-30 04:10:27.447566+00'),
	('1069', 'e3a2dd50-f7c9-482d-8f6c-412483c630a9', '271db366-9f1d-426d-a487-2144b4240056', NULL, '2026-12-30 04:10:27.447566+00'),
	('1070', 'd1b09687-302f-484d-b75d-d820b9f32310', '68339e52-c3e5-44f2-aef2-e355baac93d5', NULL, '2026-12-30 04:10:27.459802+00'),
	('1071', 'd1b09687-302f-484d-b75d-d820b9f32310', '68339e52-c3e5-44f2-aef2-e355baac93d5', NULL, '2026-12-30 04:10:27.475629+00'),
	('1071', 'e3a2dd50-f7c9-482d-8f6c-412483c630a9', '68339e52-c3e5-44f2-aef2-e355baac93d5', NULL, '2026-12-30 04:10:27.475629+00'),
	('1105', 'f6375104-61ed-4eb9-8cca-7b532b43e590', '33c7e22f-1107-400a-84fb-0f77761ccd16', NULL, '2026-12-30 04:10:27.687474+00'),
	('1106', 'd1b09687-302f-484d-b75d-d820b9f32310', '33c7e22f-1107-400a-84fb-0f77761ccd16', NULL, '2026-12-30 04:10:27.694109+00'),
	('1106', 'f6375104-61ed-4eb9-8cca-7b532b43e590', '33c7e22f-1107-400a-84fb-0f77761ccd16', NULL, '2026-12-30 04:10:27.694109+00'),
	('1109', 'd1b09687-302f-484d-b75d-d820b9f32310', '906b9a43-a292-4473-873d-d6f70e381d10', NULL, '2026-12-30 04:10:27.71245+00'),
	('1110', 'd1b09687-302f-484d-b75d-d820b9f32310', '906b9a43-a292-4473-873d-d6f70e381d10', NULL, '2026-12-30 04:10:27.719638+00'),
	('1110', '727531d2-9daf-47ab-a66f-56062b74eff0', '906b9a43-a292-4473-873d-d6f70e381d10', NULL, '2026-12-30 04:10:27.719638+00'),
	('1121', '6ef42082-daf4-4771-9c64-8e92430d9a3a', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.038493+00'),
	('1121', 'd1b09687-302f-484d-b75d-d820b9f32310', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.038493+00'),
	('1121', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.038493+00'),
	('1121', '727531d2-9daf-47ab-a66f-56062b74eff0', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.038493+00'),
	('1122', '7014413f-08f0-43b0-a2c6-84517cb665ce', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.046217+00'),
	('1134', '727531d2-9daf-47ab-a66f-56062b74eff0', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.211487+00'),
	('1134', '7014413f-08f0-43b0-a2c6-84517cb665ce', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.211487+00'),
	('1135', 'd1b09687-302f-484d-b75d-d820b9f32310', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.217231+00'),
	('1135', '727531d2-9daf-47ab-a66f-56062b74eff0', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.217231+00'),
	('1135', '7014413f-08f0-43b0-a2c6-84517cb665ce', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '2026-12-30 04:10:28.217231+00'),
	('1136', '7014413f-08f0-43b0-a2c6-84517cb665ce', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.224578+00'),
	('1137', '6ef42082-daf4-4771-9c64-8e92430d9a3a', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.230311+00'),
	('1137', '7014413f-08f0-43b0-a2c6-84517cb665ce', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.230311+00'),
	('1138', '6ef42082-daf4-4771-9c64-8e92430d9a3a', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.236751+00'),
	('1138', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.236751+00'),
	('1138', '7014413f-08f0-43b0-a2c6-84517cb665ce', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.236751+00'),
	('1139', 'd1b09687-302f-484d-b75d-d820b9f32310', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.245499+00'),
	('1139', '6ef42082-daf4-4771-9c64-8e92430d9a3a', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.245499+00'),
	('1139', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.245499+00'),
	('1139', '7014413f-08f0-43b0-a2c6-84517cb665ce', '4b82ad0c-423e-45c4-a22b-752c59acc72c', NULL, '2026-12-30 04:10:28.245499+00'),
	('1204', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:28.854111+00'),
	('1218', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.322819+00'),
	('1218', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.322819+00'),
	('1220', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:29.341101+00'),
	('1241', 'd1b09687-302f-484d-b75d-d820b9f32310', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.132197+00'),
	('1241', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.132197+00'),
	('1252', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'dcee8dfa-2d51-4248-8f71-963b8b41d8dd', NULL, '2026-12-30 04:10:30.580846+00'),
	('1253', 'd1b09687-302f-484d-b75d-d820b9f32310', 'dcee8dfa-2d51-4248-8f71-963b8b41d8dd', NULL, '2026-12-30 04:10:30.590408+00'),
	('1253', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'dcee8dfa-2d51-4248-8f71-963b8b41d8dd', NULL, '2026-12-30 04:10:30.590408+00'),
	('1278', 'd1b09687-302f-484d-b75d-d820b9f32310', 'df14e89a-1ec2-46c8-a261-079ba8a564b2', NULL, '2026-12-30 04:10:31.243568+00'),
	('1279', 'd1b09687-302f-484d-b75d-d820b9f32310', 'df14e89a-1ec2-46c8-a261-079ba8a564b2', NULL, '2026-12-30 04:10:31.254258+00'),
	('1279', '727531d2-9daf-47ab-a66f-56062b74eff0', 'df14e89a-1ec2-46c8-a261-079ba8a564b2', NULL, '2026-12-30 04:10:31.254258+00'),
	('1291', 'd1b09687-302f-484d-b75d-d820b9f32310', '6a3e7886-391f-4f96-8cae-c7da9508f085', NULL, '2026-12-30 04:10:34.310197+00'),
	('1293', 'd1b09687-302f-484d-b75d-d820b9f32310', '6a3e7886-391f-4f96-8cae-c7da9508f085', NULL, '2026-12-30 04:10:34.321006+00'),
	('1293', '727531d2-9daf-47ab-a66f-56062b74eff0', '6a3e7886-391f-4f96-8cae-c7da9508f085', NULL, '2026-12-30 04:10:34.321006+00'),
	('1299', 'd1b09687-302f-484d-b75d-d820b9f32310', '6a3e7886-391f-4f96-8cae-c7da9508f085', NULL, '2026-12-30 04:10:34.34463+00'),
	('1299', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', '6a3e7886-391f-4f96-8cae-c7da9508f085', NULL, '2026-12-30 04:10:34.34463+00'),
	('1384', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', '81bdb721-d025-471a-8336-b1a53d3bc1f5', NULL, '2026-12-30 04:10:36.587458+00'),
	('1385', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', '81bdb721-d025-471a-8336-b1a53d3bc1f5', NULL, '2026-12-30 04:10:36.595635+00'),
	('1385', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', '81bdb721-d025-471a-8336-b1a53d3bc1f5', NULL, '2026-12-30 04:10:36.595635+00'),
	('1386', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, '2026-12-30 04:10:36.604623+00'),
	('1387', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, '2026-12-30 04:10:36.612786+00'),
	('1387', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, '2026-12-30 04:10:36.612786+00'),
	('1388', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.621802+00'),
	('1389', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.629131+00'),
	('1389', 'fa426cd0-8c7f-4386-a21f-904129355b86', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.629131+00'),
	('1390', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.637675+00'),
	('1390', 'fa426cd0-8c7f-4386-a21f-904129355b86', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.637675+00'),
	('1390', '5a01f4ca-cf69-47a5-8318-41c074de0c53', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.637675+00'),
	('1562', 'fa426cd0-8c7f-4386-a21f-904129355b86', '3420b6c9-2eb8-4637-994b-49b7e5622751', NULL, '2026-12-30 04:10:37.624799+00'),
	('1563', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', '1d5526f6-c477-49be-8884-7600fdc404ac', NULL, '2026-12-30 04:10:37.636812+00'),
	('1564', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', '1d5526f6-c477-49be-8884-7600fdc404ac', NULL, '2026-12-30 04:10:37.64386+00'),
	('1564', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', '1d5526f6-c477-49be-8884-7600fdc404ac', NULL, '2026-12-30 04:10:37.64386+00'),
	('1565', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'e2634b98-532f-48d3-b170-557162c77eec', NULL, '2026-12-30 04:10:37.652107+00'),
	('1566', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'e2634b98-532f-48d3-b170-557162c77eec', NULL, '2026-12-30 04:10:37.6591+00'),
	('1566', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'e2634b98-532f-48d3-b170-557162c77eec', NULL, '2026-12-30 04:10:37.6591+00'),
	('1607', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '112f370b-b564-4eb8-80ec-8e7d262eac38', NULL, '2026-12-30 04:10:38.189214+00'),
	('1608', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '112f370b-b564-4eb8-80ec-8e7d262eac38', NULL, '2026-12-30 04:10:38.202574+00'),
	('1608', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '112f370b-b564-4eb8-80ec-8e7d262eac38', NULL, '2026-12-30 04:10:38.202574+00'),
	('1623', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', NULL, '2026-12-30 04:10:38.51393+00'),
	('1624', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', NULL, '2026-12-30 04:10:38.520079+00'),
	('1624', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', NULL, '2026-12-30 04:10:38.520079+00'),
	('1647', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'b8562ae5-13a5-47ac-899a-f2c037a169f0', NULL, '2026-12-30 04:10:39.156854+00'),
	('1648', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'b8562ae5-13a5-47ac-899a-f2c037a169f0', NULL, '2026-12-30 04:10:39.163272+00'),
	('1648', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'b8562ae5-13a5-47ac-899a-f2c037a169f0', NULL, '2026-12-30 04:10:39.163272+00'),
	('1665', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', NULL, '2026-12-30 04:10:39.558175+00'),
	('1672', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '46ae5736-e9cf-489b-9fa5-9fb9648f599f', NULL, '2026-12-30 04:10:39.96673+00'),
	('1726', '379d0d31-ae33-4091-a36c-21439abc6666', 'abbb7e93-877a-45dd-9a19-8575c40cd870', NULL, '2026-12-30 04:10:41.993248+00'),
	('1727', '379d0d31-ae33-4091-a36c-21439abc6666', 'abbb7e93-877a-45dd-9a19-8575c40cd870', NULL, '2026-12-30 04:10:41.999395+00'),
	('1727', '9536c166-1351-41c3-a537-d437d5cf8158', 'abbb7e93-877a-45dd-9a19-8575c40cd870', NULL, '2026-12-30 04:10:41.999395+00'),
	('1743', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '3823c62a-1045-4b98-aca3-f1362ef7e269', NULL, '2026-12-30 04:10:42.208876+00'),
	('1744', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '3823c62a-1045-4b98-aca3-f1362ef7e269', NULL, '2026-12-30 04:10:42.215037+00'),
	('1744', 'e06f9338-6d37-47dd-9066-e80e4e264811', '3823c62a-1045-4b98-aca3-f1362ef7e269', NULL, '2026-12-30 04:10:42.215037+00'),
	('1745', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '3823c62a-1045-4b98-aca3-f1362ef7e269', NULL, '2026-12-30 04:10:42.222589+00'),
	('1745', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '3823c62a-1045-4b98-aca3-f1362ef7e269', NULL, '2026-12-30 04:10:42.222589+00'),
	('1745', 'e06f9338-6d37-47dd-9066-e80e4e264811', '3823c62a-1045-4b98-aca3-f1362ef7e269', NULL, '2026-12-30 04:10:42.222589+00'),
	('1806', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', NULL, '2026-12-30 04:10:42.829142+00'),
	('1807', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', NULL, '2026-12-30 04:10:42.834781+00'),
	('1807', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', NULL, '2026-12-30 04:10:42.834781+00'),
	('1808', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '2c91b4ca-855d-464f-b61f-ad3a5fdbb061', NULL, '2026-12-30 04:10:42.839846+00'),
	('1809', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '2c91b4ca-855d-464f-b61f-ad3a5fdbb061', NULL, '2026-12-30 04:10:42.845899+00'),
	('1809', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '2c91b4ca-855d-464f-b61f-ad3a5fdbb061', NULL, '2026-12-30 04:10:42.845899+00'),
	('1861', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '347416a3-a0b2-8239-a509-49d2f5b82c9a', NULL, '2026-12-30 04:10:44.067799+00'),
	('1869', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'b2cf7fc6-9f94-4b26-871e-3f13274f6223', NULL, '2026-12-30 04:10:44.118135+00'),
	('1205', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.017971+00'),
	('1205', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.017971+00'),
	('1205', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.017971+00'),
	('1205', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.017971+00'),
	('1205', 'd1b09687-302f-484d-b75d-d820b9f32310', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.017971+00'),
	('1205', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.017971+00'),
	('1219', 'd1b09687-302f-484d-b75d-d820b9f32310', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.33152+00'),
	('1219', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.33152+00'),
	('1219', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', NULL, '2026-12-30 04:10:29.33152+00'),
	('1221', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:29.34615+00'),
	('1227', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:29.606673+00'),
	('1233', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:29.865342+00'),
	('1240', 'd1b09687-302f-484d-b75d-d820b9f32310', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.128334+00'),
	('1240', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.128334+00'),
	('1242', 'd1b09687-302f-484d-b75d-d820b9f32310', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.144592+00'),
	('1242', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.144592+00'),
	('1243', 'd1b09687-302f-484d-b75d-d820b9f32310', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.15962+00'),
	('1243', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.15962+00'),
	('1244', 'd1b09687-302f-484d-b75d-d820b9f32310', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.164507+00'),
	('1244', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.164507+00'),
	('1251', 'd1b09687-302f-484d-b75d-d820b9f32310', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.502814+00'),
	('1251', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', NULL, '2026-12-30 04:10:30.502814+00'),
	('1383', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', '81bdb721-d025-471a-8336-b1a53d3bc1f5', NULL, '2026-12-30 04:10:36.456995+00'),
	('1383', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', '81bdb721-d025-471a-8336-b1a53d3bc1f5', NULL, '2026-12-30 04:10:36.456995+00'),
	('1383', '5a01f4ca-cf69-47a5-8318-41c074de0c53', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.456995+00'),
	('1383', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, '2026-12-30 04:10:36.456995+00'),
	('1383', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, '2026-12-30 04:10:36.456995+00'),
	('1383', 'fa426cd0-8c7f-4386-a21f-904129355b86', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.456995+00'),
	('1383', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, '2026-12-30 04:10:36.456995+00'),
	('1469', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, '2026-12-30 04:10:37.011763+00'),
	('1469', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, '2026-12-30 04:10:37.011763+00'),
	('1534', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'e2634b98-532f-48d3-b170-557162c77eec', NULL, '2026-12-30 04:10:37.315433+00'),
	('1534', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', '1d5526f6-c477-49be-8884-7600fdc404ac', NULL, '2026-12-30 04:10:37.315433+00'),
	('1534', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'e2634b98-532f-48d3-b170-557162c77eec', NULL, '2026-12-30 04:10:37.315433+00'),
	('1534', 'fc134053-7549-4462-82f8-9e5d22379d6c', '3420b6c9-2eb8-4637-994b-49b7e5622751', NULL, '2026-12-30 04:10:37.315433+00'),
	('1534', 'fa426cd0-8c7f-4386-a21f-904129355b86', '3420b6c9-2eb8-4637-994b-49b7e5622751', NULL, '2026-12-30 04:10:37.315433+00'),
	('1534', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', '1d5526f6-c477-49be-8884-7600fdc404ac', NULL, '2026-12-30 04:10:37.315433+00'),
	('1666', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', NULL, '2026-12-30 04:10:39.773776+00'),
	('1666', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', NULL, '2026-12-30 04:10:39.773776+00'),
	('1681', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '46ae5736-e9cf-489b-9fa5-9fb9648f599f', NULL, '2026-12-30 04:10:40.287774+00'),
	('1694', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '46ae5736-e9cf-489b-9fa5-9fb9648f599f', NULL, '2026-12-30 04:10:40.870866+00'),
	('1864', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '46ae5736-e9cf-489b-9fa5-9fb9648f599f', NULL, '2026-12-30 04:10:44.084472+00'),
	('1867', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'b8562ae5-13a5-47ac-899a-f2c037a169f0', 1, '2026-12-30 04:10:44.104061+00'),
	('1867', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'b8562ae5-13a5-47ac-899a-f2c037a169f0', 1, '2026-12-30 04:10:44.104061+00'),
	('1868', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'b2cf7fc6-9f94-4b26-871e-3f13274f6223', NULL, '2026-12-30 04:10:44.11389+00'),
	('1871', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'bda64508-5191-4e54-beaf-bca9f36a4de1', NULL, '2026-12-30 04:10:44.130115+00'),
	('1871', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'bda64508-5191-4e54-beaf-bca9f36a4de1', NULL, '2026-12-30 04:10:44.130115+00'),
	('1917', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '347416a3-a0b2-8239-a509-49d2f5b82c9a', NULL, '2026-12-30 04:10:44.273609+00'),
	('1917', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '347416a3-a0b2-8239-a509-49d2f5b82c9a', NULL, '2026-12-30 04:10:44.273609+00');

INSERT INTO public.events VALUES
	('565e901f-d580-41c6-b826-eac612c30f0a', 1, '2026-12-30 04:10:11.511+00', 'game_created', '{"commitment":"e1be170d3de1fd231b7b4b4ccd501a20c8117e48b6f75cb17e8170a47753ce1e","game_id":"565e901f-d580-41c6-b826-eac612c30f0a","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x2613c3fea93d24478d1aa35dfd44b814460280910e33d42d2960b96b0508105e'),
	('565e901f-d580-41c6-b826-eac612c30f0a', 2, '2026-12-30 04:10:11.511+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":0}', '\x8803d757d41e726cdd33754344ebc50aef54b653cb6fc734562087b3812f2054'),
	('565e901f-d580-41c6-b826-eac612c30f0a', 3, '2026-12-30 04:10:11.542+00', 'player_joined', '{"bot":null,"entropy":"5304163f6c1f447a9b4953bf31cf136a","player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","seat":1}', '\x0275721fa23c5795cfdc3ab5c4c9811512dad99c9862257c88edb44184c48b6f'),
	('565e901f-d580-41c6-b826-eac612c30f0a', 4, '2026-12-30 04:10:11.542+00', 'cards_dealt', '{"deck":["any-kane","red-maui","blue-lono","purple-lono","yellow-ku","green-maui","blue-laka","blue-maui","green-lono","any-any","red-kane","purple-ku","purple-maui","purple-laka","purple-maui","green-maui","yellow-kane","yellow-lono","blue-lono","green-kane","yellow-maui","purple-laka","blue-any","red-any","purple-laka","yellow-any","green-ku","red-laka","purple-ku","yellow-lono","blue-laka","purple-kane","red-ku","blue-ku","blue-maui","red-ku","red-ku","green-maui","green-any","any-any","green-laka","green-kane","yellow-kane","purple-kane","green-lono","red-kane","yellow-kane","purple-lono","yellow-maui","red-lono","yellow-laka","purple-any","yellow-maui","yellow-laka","green-lono","purple-lono","blue-kane","purple-maui","red-lono","yellow-ku","blue-maui","blue-kane","yellow-laka","purple-kane","any-lono","blue-kane","green-ku","blue-ku","blue-laka","green-laka","green-ku","green-kane","purple-ku","red-laka","blue-ku","red-lono","any-ku","red-maui","any-laka","blue-lono","red-laka"],"hands":[["any-maui","yellow-lono","green-laka"],["red-maui","yellow-ku","red-kane"]],"wilds":[]}', '\x52e0f9e8f155f64cf903b4d358ea6d85862639595f199b48fb6752f2e8e05a5d'),
	('565e901f-d580-41c6-b826-eac612c30f0a', 5, '2026-12-30 04:10:11.542+00', 'turn_started', '{"seat":0,"turn":1}', '\xb4f5053ea68e1447ccbb9180759a3485658dabef624bd5bf4a8332641bc16bee'),
	('565e901f-d580-41c6-b826-eac612c30f0a', 6, '2026-12-30 04:10:11.611+00', 'seat_out', '{"reason":"resigned","seat":1}', '\xd37c5d971b07d975ded8b2eca79be7c09d6d516e4cb43ff5283ad754be0a71e2'),
	('565e901f-d580-41c6-b826-eac612c30f0a', 7, '2026-12-30 04:10:11.611+00', 'game_finished', '{"reason":"last_seat_left","winner":0}', '\x7f429a197f2336f702a1c3f359868268a6adeef5c604cb60a741b82ed04d78bb'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 1, '2026-12-30 04:10:11.617+00', 'game_created', '{"commitment":"b7ce6d624d346e37aed6b36ad3902758ab00566a2febf9af9526565356fd6c23","game_id":"0d16d547-b5ec-4552-9b54-2c82c2b6c777","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x7e2d27a7945274b14bdcf1316fed204fc6894f35159e90592964e38bcd3b1df8'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 2, '2026-12-30 04:10:11.617+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\xbe5bb3eefdb178a5c6178f2ad2013f703fd9d2c7f0cdd61f1c1b5ba81660e05a'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 3, '2026-12-30 04:10:11.623+00', 'player_joined', '{"bot":null,"entropy":"a26fabdc1e5749efac79a15c02c6a790","player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","seat":1}', '\xc6f7899c77c1e8058d6fecdb2ecd7deefa1cb56e60a921e293b533c0f49b8728'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 4, '2026-12-30 04:10:11.623+00', 'cards_dealt', '{"deck":["purple-lono","red-maui","purple-kane","green-ku","yellow-maui","yellow-laka","red-ku","red-laka","red-laka","red-kane","green-ku","purple-maui","red-lono","purple-ku","red-ku","purple-ku","blue-kane","red-kane","red-kane","blue-kane","blue-lono","yellow-kane","blue-laka","purple-maui","yellow-laka","green-lono","purple-ku","red-ku","purple-laka","green-maui","yellow-lono","blue-kane","green-kane","yellow-ku","yellow-kane","green-laka","blue-maui","purple-laka","green-kane","purple-kane","yellow-ku","yellow-maui","blue-maui","green-maui","blue-ku","blue-lono","green-lono","green-maui","blue-ku","red-lono","purple-lono","blue-lono","red-maui","green-lono","yellow-laka","yellow-kane","red-lono","purple-maui","green-laka","purple-kane","yellow-lono","blue-laka","green-ku","green-laka","red-maui","purple-lono","red-laka","yellow-ku","purple-laka"],"hands":[["blue-laka","green-kane","yellow-maui"],["blue-ku","yellow-lono","blue-maui"]],"wilds":["any-lono","purple-any","red-any","any-laka","any-any","any-kane","any-ku","yellow-any","blue-any","any-maui","any-any","green-any"]}', '\x25a2ef2f26f9d535fbf2bcad2f7f954eec5ce2aea8452189daca9afd705e563c'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 5, '2026-12-30 04:10:11.623+00', 'turn_started', '{"seat":0,"turn":1}', '\x0fd50df7ca1d6f221399fc3938fd14bac70e904ed10734c7e1d217212671f056'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 6, '2026-12-30 04:10:11.631+00', 'card_drawn', '{"by":"player","card":"purple-lono","from":"deck","seat":0}', '\xe52d97e771131d9f17ccecd36a2c5f55b5bc3408a7cabc8c4816f8d929deec76'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 7, '2026-12-30 04:10:11.636+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xf0ab80e327f73b687ba4d4b4767ee371b1049749173fb14e49cf41aa0bd7c881'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 8, '2026-12-30 04:10:11.636+00', 'turn_started', '{"seat":1,"turn":2}', '\x4a8f20106489f98fefe61be81465b4e65dffa79d959db82658b60e2fa3884c66'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 9, '2026-12-30 04:10:11.645+00', 'card_drawn', '{"by":"player","card":"red-maui","from":"deck","seat":1}', '\xce2bba1436c2eee2b5faab33d4a7623c88e2556e24a6a12eafdd915d29592c2d'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 10, '2026-12-30 04:10:11.652+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x15e206704cf1526b6ed36d0cabb9c1258f760cc9802b77c6fe6ea72b31bd3509'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 11, '2026-12-30 04:10:11.652+00', 'turn_started', '{"seat":0,"turn":3}', '\xff06c13bafad332c53627835a990a5c1db72ef97b446b5e1e2d1c41894d3192d'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 12, '2026-12-30 04:10:11.658+00', 'card_drawn', '{"by":"player","card":"purple-kane","from":"deck","seat":0}', '\x3ead6c50060ece849fade4a94b5f8f6a09dc184f4109c1831cfeb243de750e7d'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 13, '2026-12-30 04:10:11.664+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x04b2d4c02da0a414b00c86570a9fd47ee6870d38760ce86492b9dcfe3aec9141'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 14, '2026-12-30 04:10:11.664+00', 'turn_started', '{"seat":1,"turn":4}', '\x5d10ab8140431135ebb4688858f133b43c7ed6dda6ffc7f00d246f7b96255d21'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 15, '2026-12-30 04:10:11.673+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":1}', '\x7f9ce6826d1497bbd03e0d31599b116f246dd7e64913c68940953b760f186ecc'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 16, '2026-12-30 04:10:11.682+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xc078aa35fce58113c3cfbdd5f904ca8a201dc69fcbf030eef9118b1e9ea35d80'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 17, '2026-12-30 04:10:11.682+00', 'turn_started', '{"seat":0,"turn":5}', '\x1811d7e3514339daec2125fa491baa76a81c62711a3a18e8e3fc40a7f27f5929'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 18, '2026-12-30 04:10:11.688+00', 'card_drawn', '{"by":"player","card":"yellow-maui","from":"deck","seat":0}', '\xbe07eafab77b120260f41b3daee2a6cee74f481c9d2c92066eef4f923a9d066f'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 19, '2026-12-30 04:10:11.694+00', 'card_played', '{"by":"player","card":"purple-kane","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x752daa4192a7106111259efd61cbbc97edffce0d188ad521a35fed99a81a0b83'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 20, '2026-12-30 04:10:11.694+00', 'turn_started', '{"seat":1,"turn":6}', '\x65107c0a9765b08009b31e091d55cf2f5baa40efc53a8e16cd1d67affbe5f398'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 21, '2026-12-30 04:10:11.702+00', 'card_drawn', '{"by":"player","card":"yellow-laka","from":"deck","seat":1}', '\xf984348a01c573935a8d693cea3a12161c8f9767d33221f72ef714cd41dff060'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 22, '2026-12-30 04:10:11.71+00', 'card_played', '{"by":"player","card":"blue-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xe5265f57814b41d4cd08a866bab69d0c76b7ef2d39e8384a9cec07a46bc78dd7'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 23, '2026-12-30 04:10:11.71+00', 'turn_started', '{"seat":0,"turn":7}', '\x1db51710c572f74dc8a19e9e7254451d44878d4e489ff63281606cf22fd10954'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 24, '2026-12-30 04:10:11.716+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":0}', '\x1c84031af7db682e799a553e83116c0909fae9b4d77ca9aa0c104d6108f4b3f3'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 7, '2026-12-26 09:20:17.717+00', 'turn_started', '{"seat":0,"turn":1}', '\xfaf702e0c66e9c9d81ce49be92618b4365f9d038a6c33df176b0723d10a04b31'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 25, '2026-12-30 04:10:11.721+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xbdfd13795eda4328daa45bde913e6d14eb82bdc64016f5e1f43d7f507df12561'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 26, '2026-12-30 04:10:11.721+00', 'turn_started', '{"seat":1,"turn":8}', '\xaa23fb51b5f42b0680c9c73d842c402fd8e72571205e8ee6c120585474d68c02'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 27, '2026-12-30 04:10:11.73+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":1}', '\xc56275cce5c0d843b6d3b2057da6c07e3e18333b6c4165d2c9ed1de1b26246ed'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 28, '2026-12-30 04:10:11.747+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x4c063b5d6b25b90dbd70c1331b6fdef9cef6f09937591f5bf3f528988fa82d53'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 29, '2026-12-30 04:10:11.747+00', 'turn_started', '{"seat":0,"turn":9}', '\x25b9bc435d79caf4ffa54ed2db078844ee852a4695ea702c0980402bb1fbcd83'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 30, '2026-12-30 04:10:11.753+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":0}', '\xe6aec97b51a797404b2a53dcb3c34f0ffca1210be3f60e08954c28de5898ee2b'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 31, '2026-12-30 04:10:11.759+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xeba867cc24a11ce4d3820da09ad5d2995340c913c81f291b239bff0b5a8fef57'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 32, '2026-12-30 04:10:11.759+00', 'turn_started', '{"seat":1,"turn":10}', '\xbc84f6654ca2d8f84b1edd5e5da51d798d37443a77e5fe88582de742055b0b66'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 33, '2026-12-30 04:10:11.767+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"deck","seat":1}', '\x7c99a1e5733c219c9ee05d03b1fdbaf365dbdff99d41b751de14e76827695404'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 34, '2026-12-30 04:10:11.775+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x2b7d7376e8bfbaa0f30f5e7aab80220ac5bfa752c6c3310410b67b7c6a5c0a7b'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 35, '2026-12-30 04:10:11.775+00', 'turn_started', '{"seat":0,"turn":11}', '\x301cfbeedcd1cadbf229f06f9f4ee3178c9d0f130245ab538c972f5669b5143d'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 36, '2026-12-30 04:10:11.783+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":0}', '\x0a80cae5ed095d7c0f2825623fbeeca5a3cfca02d5ec70e0a380fd782eb33744'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 37, '2026-12-30 04:10:11.789+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":"blue-laka","seat":0,"to_seat":0}', '\xcb0ab4ee2a3d1f98b1e8828f5ffd6bd6355765c4298fbd801ef05665f80e99e9'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 38, '2026-12-30 04:10:11.789+00', 'turn_started', '{"seat":1,"turn":12}', '\xcd2144de09059b46f2811b6c179ea728c29bca76046373a8ad2e86fbf580ae31'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 39, '2026-12-30 04:10:11.802+00', 'slapped', '{"by":"player","card":"yellow-laka","seat":1,"wild":"any-lono"}', '\xfc53790391dff364bf30f0c3293642a3006fd88893d2cc93f1dddce88cdbac3b'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 40, '2026-12-30 04:10:11.813+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":1}', '\x6c9badb519939d4a643ce38b4edf72a2f5f0a42261f5701d68b203ef404f4576'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 41, '2026-12-30 04:10:11.823+00', 'card_played', '{"by":"player","card":"any-lono","free_on_turn":14,"replaced":"blue-ku","seat":1,"to_seat":1}', '\x208e747c8b53867ef4273d713df8811d3e666eb4d19c8678a7d06c78afd53b4c'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 42, '2026-12-30 04:10:11.823+00', 'turn_started', '{"seat":0,"turn":13}', '\x42cc6f4ba1d783edbd5387a85ee9d6cd99bcd2cae74c530fa410607adb8c7b60'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 43, '2026-12-30 04:10:11.83+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"deck","seat":0}', '\x822eb7a3b448af95f0f8932a6630f91a3d2f5063aa8307b5a7173140320cbb85'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 44, '2026-12-30 04:10:11.839+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":"green-ku","seat":0,"to_seat":0}', '\x60c4aad2adf4b2e4086a8097caae4737d11dc6a88ea7867c3f7b0f169e55a184'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 45, '2026-12-30 04:10:11.839+00', 'turn_started', '{"seat":1,"turn":14}', '\xb0f755f5d3ddb28a6a5925c8432865d57964fa8e6df54ef17f2db0cba0bf857a'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 46, '2026-12-30 04:10:11.851+00', 'slapped', '{"by":"player","card":"green-ku","seat":1,"wild":"purple-any"}', '\xe839f5dd3579821ed92c94c4143323478adf614f451362b6ff7bb16bb04558ca'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 47, '2026-12-30 04:10:11.863+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":1}', '\xa166cc9ca5e7e47520c027a40ec28821a1e00cf12888fcced1bd47d4bfbb0b40'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 48, '2026-12-30 04:10:11.873+00', 'card_played', '{"by":"player","card":"purple-any","free_on_turn":16,"replaced":"blue-maui","seat":1,"to_seat":1}', '\xc81ed82dcfe61bfaddd1abc30b38d2a282af4aa076cbccf9ade75ce638820732'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 49, '2026-12-30 04:10:11.873+00', 'turn_started', '{"seat":0,"turn":15}', '\xd76433e6baaab3cbef5891944854c72ef8e6d9da84873ffb0af1aeb03003d44d'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 50, '2026-12-30 04:10:11.88+00', 'slapped', '{"by":"player","card":"yellow-maui","seat":0,"wild":"red-any"}', '\xa679bb908b16667526d1d097370a17802eb97e1dbb0886a77f9bd2bd45978f23'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 51, '2026-12-30 04:10:11.887+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":0}', '\xb2d9df51a5b5ad531ff16646b02e9fecf6453d2a3ad47f9ece50bfc995e530a1'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 52, '2026-12-30 04:10:11.894+00', 'card_played', '{"by":"player","card":"red-any","free_on_turn":17,"replaced":"green-kane","seat":0,"to_seat":0}', '\x1e4c661fd512daa4184b3092da9aafeb0c6513fc10a8e853d7b6043b14f1f458'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 53, '2026-12-30 04:10:11.894+00', 'turn_started', '{"seat":1,"turn":16}', '\x726c8df27f0f56f0140be69560480bf3dc9b45cddd743dada15e953a9c3cca57'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 54, '2026-12-30 04:10:11.904+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":1}', '\x583032102c3532301fe7c70541666256107441ebf90a5a55d67f940c9de0f567'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 55, '2026-12-30 04:10:11.914+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":"purple-any","seat":1,"to_seat":1}', '\x37327eebc5493694c7027aab22b4ec6cc41b9e3ff225c0fd59ca1c178e0487c0'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 56, '2026-12-30 04:10:11.914+00', 'turn_started', '{"seat":0,"turn":17}', '\x0e4d6d203c4b513a9477aa5ba9ead5542835df41c71a13cd1f377e2ddcb14b1e'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 57, '2026-12-30 04:10:11.921+00', 'card_drawn', '{"by":"player","card":"blue-kane","from":"deck","seat":0}', '\x7ebe41c315dd1397afaa8848f02493c755f7b0fd4fd6cd1216d9913848aba89f'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 58, '2026-12-30 04:10:11.929+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":"purple-kane","seat":0,"to_seat":0}', '\xa628e1fc7546d081035c902475e3612bee6ce86988100665272e7fcb5e2e9d44'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 59, '2026-12-30 04:10:11.929+00', 'turn_started', '{"seat":1,"turn":18}', '\x775f464d4b4a9023183118ddabd91378f603858d8a57d7b81680fa5cf54bd829'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 60, '2026-12-30 04:10:11.942+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"deck","seat":1}', '\x3aaca6f1b9b8786d18a58d90dfce74e19c3f9689981ad7cfc36257530793d3b9'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 61, '2026-12-30 04:10:11.955+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":"purple-ku","seat":1,"to_seat":1}', '\x03458eb120ed8595f5af1933f3562f7ab1b10492bda1a329d29240d0f1959514'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 62, '2026-12-30 04:10:11.955+00', 'turn_started', '{"seat":0,"turn":19}', '\x71c94a27e52d96e41cca8d62d781fe8e0ac7836a61872d9291a9745a4353bc48'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 63, '2026-12-30 04:10:11.963+00', 'slapped', '{"by":"player","card":"red-ku","seat":0,"wild":"any-laka"}', '\x87c12de62491cca20c48c8b30f192a6311af4dc407b8862ec9a6283a4c85557c'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 64, '2026-12-30 04:10:11.971+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"deck","seat":0}', '\xd503f1ef5c3a356057912566fd2de069d10813ca44f129f2dba02774800f6c25'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 65, '2026-12-30 04:10:11.979+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":"blue-kane","seat":0,"to_seat":0}', '\x0c18bceaf576496363cfa0308c7ac62dbc6730a964188608e5ad5634344907a4'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 66, '2026-12-30 04:10:11.979+00', 'game_finished', '{"reason":"family_complete","winner":0}', '\x93b68cde7cf9e0f6df0c0d814938e3bcf66cab8bcf4eb4ba88d88ca9c9a6821e'),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 1, '2026-12-30 04:10:11.992+00', 'game_created', '{"commitment":"9e5753661630feddd0fcbf4258f13070236d163e19ce97d3f0c70e9a2c02fa52","game_id":"f6504631-f165-84c6-886d-af7e7d8270a2","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":{"of":"0d16d547-b5ec-4552-9b54-2c82c2b6c777","winner":"86296a25-a492-4c69-ae49-88bbf0d0a98c"},"rules_version":1}', '\xc423b173dae02cb0fde402b5589976f687c43be288a98b6a756005645d1bba89'),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 2, '2026-12-30 04:10:11.992+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\x1ceb9390ad1a4247339a9dec3e48215c56ff9dae48f63e27c70bce6996c17d74'),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 3, '2026-12-30 04:10:12.004+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","seat":1}', '\xa7b48ab4749a4eced15d0a8aa0ec81bcd5efdd602e80dc9d8de35a9016ff72f1'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 8, '2026-12-26 09:20:17.75+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":0}', '\x92b0837de50f0750c959270aab7080bbb94e0620d859e17502e520b2606196e5'),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 4, '2026-12-30 04:10:12.004+00', 'cards_dealt', '{"deck":["yellow-lono","blue-ku","purple-laka","green-lono","purple-ku","green-laka","yellow-ku","purple-ku","green-laka","red-kane","green-ku","red-lono","red-lono","blue-ku","purple-maui","yellow-ku","green-laka","blue-laka","blue-maui","purple-ku","blue-maui","green-kane","red-laka","green-maui","green-lono","purple-maui","blue-lono","yellow-kane","red-kane","yellow-maui","blue-kane","red-lono","yellow-maui","green-ku","yellow-lono","purple-kane","purple-laka","green-maui","blue-kane","red-laka","yellow-kane","purple-kane","yellow-kane","purple-lono","red-maui","yellow-laka","green-ku","red-ku","yellow-lono","red-maui","blue-lono","red-laka","purple-laka","yellow-laka","green-kane","purple-kane","yellow-ku","blue-lono","red-kane","purple-lono","blue-laka","yellow-laka","blue-maui","blue-kane","yellow-maui","red-maui","purple-maui","green-kane","green-lono"],"hands":[["blue-ku","green-maui","red-ku"],["blue-laka","red-ku","purple-lono"]],"wilds":["any-any","any-laka","any-kane","purple-any","yellow-any","any-maui","red-any","any-lono","blue-any","any-any","any-ku","green-any"]}', '\xd86810bba6b0c52e1bdab0268f818d8596e394e6ca41f75a229f6b440881a19f'),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 5, '2026-12-30 04:10:12.004+00', 'turn_started', '{"seat":0,"turn":1}', '\xcccb512559262157b406f27dd7ccbc9fb98f89698878e36c09162ace0b5810a3'),
	('f7fa69a6-4e54-47f5-821b-c404a3a18a5a', 1, '2026-12-30 04:10:12.011+00', 'game_created', '{"commitment":"4f0c947d9aacc6731fe4ee4e219735e7d240a8247a6d5791e6f2e85706248f94","game_id":"f7fa69a6-4e54-47f5-821b-c404a3a18a5a","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":true,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x49462d02b2ea6fa9450d4004bc2d8076393c21413e4528dfd993fcffc41d798f'),
	('f7fa69a6-4e54-47f5-821b-c404a3a18a5a', 2, '2026-12-30 04:10:12.011+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\x9d1999d5502d97f69afd46019ae26ffa0cfa40eab4b5293165f2af58e608d647'),
	('f7fa69a6-4e54-47f5-821b-c404a3a18a5a', 3, '2026-12-30 04:10:12.016+00', 'game_cancelled', '{"reason":"host_left"}', '\x51927c3849b77da6a048d2fa592caa364ca5e5e669545c055c772fe835d2b569'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 1, '2026-12-30 04:10:12.025+00', 'game_created', '{"commitment":"edce25993675be002262163461394f349844e372cd2b4a2dfbb9a84100b8a311","game_id":"e196398e-1a85-4fc2-a158-6550adc1e05c","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x1ed2bb93b5f4efbe3509cb697afb8bbd047a416a0bdf987bb692efcd3133fdd4'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 2, '2026-12-30 04:10:12.025+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\x3135057792335063f47a05ef24a569f863eb9ed8504075bf7d69fefee6100f25'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 3, '2026-12-30 04:10:12.031+00', 'player_joined', '{"bot":null,"entropy":"5c11f89fcd5f4fd78454429657c79575","player_id":"391e300b-19bb-4571-a525-032c39ebca94","seat":1}', '\x040b09f566e29c910d11373d3ac96ac5e0a67f91d9e32ddd00ae3afbc0ba5754'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 4, '2026-12-30 04:10:12.031+00', 'cards_dealt', '{"deck":["yellow-laka","any-any","blue-any","any-lono","blue-maui","purple-kane","yellow-maui","red-laka","red-maui","purple-laka","green-ku","purple-ku","purple-maui","purple-kane","red-ku","yellow-laka","green-laka","purple-lono","any-laka","blue-kane","yellow-lono","green-lono","blue-maui","red-any","yellow-maui","any-kane","red-lono","green-laka","green-laka","yellow-ku","yellow-lono","green-lono","red-kane","yellow-kane","any-maui","green-kane","red-lono","yellow-ku","yellow-kane","purple-maui","red-maui","red-kane","purple-any","green-ku","blue-lono","blue-laka","yellow-maui","red-ku","green-kane","green-lono","purple-ku","yellow-any","red-laka","blue-ku","purple-laka","yellow-laka","blue-lono","green-any","green-maui","red-lono","red-ku","blue-ku","purple-lono","blue-lono","any-any","green-maui","blue-ku","red-maui","purple-ku","purple-maui","yellow-ku","purple-lono","green-kane","purple-laka","purple-kane","green-ku","blue-kane","blue-maui","yellow-lono","any-ku","red-kane"],"hands":[["blue-kane","yellow-kane","green-maui"],["blue-laka","red-laka","blue-laka"]],"wilds":[]}', '\x371460c5f29636647710cdcd2efc491bd7e1ab0b4ed594815a3994aff361e9bb'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 5, '2026-12-30 04:10:12.031+00', 'turn_started', '{"seat":0,"turn":1}', '\x084e650dc79683307dbd4a65c8bf42fe603b57d16ba10199662e05279aba701f'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 6, '2026-12-30 04:10:12.052+00', 'seat_out', '{"reason":"resigned","seat":1}', '\xefa1819909b6487ec92435499cbc896af98814bed6180525ea648739dbf14fdf'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 7, '2026-12-30 04:10:12.052+00', 'game_finished', '{"reason":"last_seat_left","winner":0}', '\xba9f43abb1d8f10d115776883c8c927b996eae2776a1e50b78eecb54ded5ac67'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 1, '2027-01-05 09:30:00+00', 'game_created', '{"commitment":"59a11ce253da4f1baa4f80e0ece4b90961a2a52ff54904c3f56a2f4c2f659892","game_id":"2973e954-da8a-3a54-f7ac-873a5fbf6653","options":{"early_attacks":true,"first_seat":null,"lockout_turns":2,"max_turns":12,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xcd15d55fbccc69780220345be400eda8c93fb44363fd3877feb35dbd31d1d723'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 2, '2027-01-05 09:30:00+00', 'player_joined', '{"bot":null,"entropy":"2854728959","player_id":"a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e","seat":0}', '\x122bc6c7e8f234fd01219f16e78092f20c29aad5d6ca3f726ef19015b775658a'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 3, '2027-01-05 09:30:00+00', 'player_joined', '{"bot":null,"entropy":"1427788735","player_id":"70b14d4b-d785-de17-bb63-769cb606b162","seat":1}', '\x35a8a747bc3ddb56afbad1ffcd28d246e4102079f90a22e73323195bf4431274'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 4, '2027-01-05 09:30:00+00', 'player_joined', '{"bot":null,"entropy":"510000960","player_id":"529abb07-62e0-b389-f92d-a180397aa0ea","seat":2}', '\x60f2e049dd49ea233bb23fb4c599519dc7a4e4181a94760d409dfed5f5f1921e'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 5, '2027-01-05 09:30:00+00', 'cards_dealt', '{"deck":["green-laka","green-lono","red-ku","yellow-kane","any-any","blue-laka","blue-any","blue-maui","any-laka","purple-ku","yellow-maui","red-laka","red-laka","green-ku","yellow-laka","yellow-maui","red-maui","purple-kane","yellow-lono","yellow-kane","yellow-laka","blue-lono","red-ku","purple-lono","any-maui","red-kane","red-maui","green-lono","red-any","green-kane","red-ku","green-laka","yellow-ku","purple-laka","green-maui","any-kane","blue-laka","blue-kane","blue-maui","green-ku","purple-lono","purple-kane","purple-lono","green-kane","green-maui","purple-kane","purple-maui","purple-maui","purple-laka","green-kane","purple-maui","blue-lono","yellow-ku","yellow-any","red-kane","blue-maui","yellow-maui","red-maui","blue-laka","blue-ku","blue-kane","any-ku","yellow-lono","yellow-lono","purple-ku","blue-ku","purple-any","red-lono","green-maui","blue-ku","red-lono","green-lono","purple-ku","purple-laka","yellow-kane","green-laka","green-any","any-lono"],"hands":[["any-any","blue-lono","yellow-laka"],["red-laka","blue-kane","red-lono"],["red-kane","yellow-ku","green-ku"]],"wilds":[]}', '\x7a30d9be545702f6c030990829e8574d566c5358a63e7df2d8e7faf72d447c32'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 6, '2027-01-05 09:30:00+00', 'turn_started', '{"seat":2,"turn":1}', '\xc5b5694c50694be43c0cfed60c703382a86d08da8e73b3480e700298e96e6c7d'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 7, '2027-01-05 09:30:23.717+00', 'pickup_refused', '{"card":null,"code":"discard_empty","seat":2}', '\x6f0b2a02047e81fd3fa90d860999e5a0ac4b04ee615e420a0eec5b7d281ba656'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 8, '2027-01-05 09:31:07.466+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":2}', '\xe03b53945bafb23215c2d903208de67e3f72336a21610c4ba33c3a24a21560b9'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 9, '2027-01-05 09:31:09.472+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xc92e5f9c5b070c941b23e3bbc38d4517d247a7289a68e81660d5b1408bc29a7e'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 10, '2027-01-05 09:31:09.472+00', 'turn_started', '{"seat":0,"turn":2}', '\x65975b07566cf6a72ea756d6a742a7e8a8b016eb24035a33e3bb0a12926607b2'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 11, '2027-01-05 09:32:24.029+00', 'card_drawn', '{"by":"player","card":"green-lono","from":"deck","seat":0}', '\x9f8f7e2d9d26b0195e87b0bb2f5b9d58a41c2e2e4fac92e72dd2f7f456519e70'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 12, '2027-01-05 09:32:36.179+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":4,"replaced":"red-kane","seat":0,"to_seat":2}', '\x25f52f83c9da22a8c6b8b19c1dd7d7238962c2bfc3ba618eebe7079ed8bbe47e'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 13, '2027-01-05 09:32:36.179+00', 'turn_started', '{"seat":1,"turn":3}', '\xbbd5e06b1de5529dd66d55f98689e1fb2fe96602b3673e071ee9da91cac66359'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 14, '2027-01-05 09:33:40.641+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":1}', '\x61c2dc5114f6b72c0575e7adda325522c76ff9d29f1159556bfe295b9853fa37'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 15, '2027-01-05 09:34:24.91+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xcf255f7b73432690c5485525fdb63aadd02d5755ccfe0b14c4a64d866a3b4ec4'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 16, '2027-01-05 09:34:24.91+00', 'turn_started', '{"seat":2,"turn":4}', '\x319bd2163dbf9570c17a49eddc9872265998f7154bcc78c2ffe20f5facab6104'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 17, '2027-01-05 09:35:42.41+00', 'card_drawn', '{"by":"player","card":"yellow-kane","from":"deck","seat":2}', '\xdc8e7252ccb791dea8b26e3eb6c063c7677b6b7ce2137259eda78da40a64ae58'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 18, '2027-01-05 09:36:49.184+00', 'card_played', '{"by":"player","card":"yellow-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xd58b6b94eb161d6e58e24d6541e45301c7bdd7def08b3729a96acb1a762a6a09'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 19, '2027-01-05 09:36:49.184+00', 'turn_started', '{"seat":0,"turn":5}', '\x6edb0fae06aaa0b1cb137892aede9e844b530fd20a4dc2f145de0627d5417969'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 20, '2027-01-05 09:37:44.608+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"discard","seat":0}', '\x3684258ceee4ff2cd9aeab2503b2a931d2612e95bc4ffec4f539fa16ba2010b0'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 21, '2027-01-05 09:38:11.522+00', 'card_played', '{"by":"player","card":"yellow-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xf463a314f551752303e0378f185b72acac9bf8b7e03dd21d801553db9e0cca93'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 22, '2027-01-05 09:38:11.522+00', 'turn_started', '{"seat":1,"turn":6}', '\x42ad9c0eb778d8ac0e83742debef2f2c919be8723dc00068592da4d09c1ecdc4'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 23, '2027-01-05 09:38:57.533+00', 'card_drawn', '{"by":"player","card":"any-any","from":"deck","seat":1}', '\x7df01fd00f8d9869570a5061a5fc3d599ec33ce1d4415f7dcf063b66da4473d7'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 24, '2027-01-05 09:39:32.996+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":null,"replaced":null,"seat":1,"to_seat":2}', '\x0ebd6077545d7d269628243b1bca3d8b6c4fb4578e27d01451bf208658f31539'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 25, '2027-01-05 09:39:32.996+00', 'turn_started', '{"seat":2,"turn":7}', '\xbb732e3f22cab7c62d871b7fd24afe723af07d2f40a40039b58e4fdf416070f5'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 26, '2027-01-05 09:40:55.26+00', 'card_drawn', '{"by":"player","card":"blue-laka","from":"deck","seat":2}', '\xa28dce23c00cec3ae5a67688d06d494e8dfe068af432be49e9946283381bfa09'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 27, '2027-01-05 09:41:20.8+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xf8338c5e9f6b2cb176475d1a54577789f154bd1f7f8fd05f15751fddccdb5612'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 28, '2027-01-05 09:41:20.8+00', 'turn_started', '{"seat":0,"turn":8}', '\x576aca861b607259b45e137558a3ad51a4c1c0526cd8b3762e540ba2faad3c33'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 29, '2027-01-05 09:42:39.436+00', 'card_drawn', '{"by":"player","card":"blue-any","from":"deck","seat":0}', '\xba39651c727e39243694427a2368ec1c4216d5fa2e8584ec5fafc65366896fdf'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 30, '2027-01-05 09:42:53.675+00', 'card_played', '{"by":"player","card":"blue-any","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x3c38346b59227727a50ba5d76fc37d07c1277d7381e7bc9ebee2119f8d2d37ad'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 31, '2027-01-05 09:42:53.675+00', 'turn_started', '{"seat":1,"turn":9}', '\x8b23008e22798e592b658445aa1771e7aeb8f85295b27c32ec00e1c8f0cbc8d8'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 32, '2027-01-05 09:43:22.936+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":1}', '\x3d765e5d865ec64aded26f94bdda545db1fedcb68997661fa89a59086d75e322'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 33, '2027-01-05 09:44:46.046+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xe3dd6ece7fb583bd1aa3d092dee52249bfafe292c87ebf2bf5646d58e78fa85f'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 34, '2027-01-05 09:44:46.046+00', 'turn_started', '{"seat":2,"turn":10}', '\x6d37f0738928c22888c54da54ac60b48276f88edfe4e8deee55b9b4e4532bb9d'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 35, '2027-01-05 09:46:05.312+00', 'pickup_refused', '{"card":null,"code":"discard_empty","seat":2}', '\x087ea057c4d2fdd248c780eaae64dab91a056dd280f7de97abd8f80b489a01e4'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 36, '2027-01-05 09:46:14.487+00', 'card_drawn', '{"by":"player","card":"any-laka","from":"deck","seat":2}', '\xe65e97ca0b97471e729fae9aaaa3335f426db2cc011df81a49e3854881674500'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 37, '2027-01-05 09:46:41.539+00', 'card_played', '{"by":"player","card":"any-laka","free_on_turn":12,"replaced":"yellow-laka","seat":2,"to_seat":0}', '\x332ca08fa99e1b15d08dfb35b7fca179fb4c362f184557c9672bafe45777eaef'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 38, '2027-01-05 09:46:41.539+00', 'turn_started', '{"seat":0,"turn":11}', '\x18f1e035dd5d40be599abbda9f4d625db13487efa59dcc6fd1f89728173af914'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 39, '2027-01-05 09:48:00.599+00', 'pickup_refused', '{"card":"yellow-laka","code":"discard_locked","seat":0}', '\xbcc80eaaa8a24c6424d1d3e99e90623ab41c1c1627b76403b49547de25734df0'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 40, '2027-01-05 09:49:33.685+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":0}', '\x7da26d15c31fa292fc9f8cb6451cfe60e7aa1998734666115f680588b07ba5b6'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 41, '2027-01-05 09:51:02.086+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xacebef3fadfab70721a8d8bd8ccfbeabe2a6764eebd010c201429703e6afe3f7'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 42, '2027-01-05 09:51:02.086+00', 'turn_started', '{"seat":1,"turn":12}', '\x7e73630c1157c0a3dc6b422c3a6061c38da45ad947d13d2e8a9406053b4a390a'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 43, '2027-01-05 09:52:20.822+00', 'card_drawn', '{"by":"player","card":"yellow-maui","from":"deck","seat":1}', '\x7a2a182878bfb719823e9b0334dc3dc409e6a1b71f0be40a19fa5bdc759b3efa'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 44, '2027-01-05 09:53:10.305+00', 'card_played', '{"by":"player","card":"yellow-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xda71112db00d6f497f6aa059c9865eadb84ad448c09baf84615c4521285ed024'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 45, '2027-01-05 09:53:10.305+00', 'game_finished', '{"reason":"max_turns","winner":null}', '\x8ce58d91d502cd0de276feeae5a0f5fbdb8bb2f9fd8d364d9ef94fb59b4b0278'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 1, '2026-12-26 09:20:17.661+00', 'game_created', '{"commitment":"9c63b748ab2abbf8e11bc2c7857e5fbc2e77d5b7a2730222a7e395e103c755cc","game_id":"d356302a-e05a-4a14-9289-5bfa94c88c10","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xb4f0a6e6b5c2eeb6fb8945d2f25e385e841f23e91750b972d044ebdd6418ce48'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 2, '2026-12-26 09:20:17.661+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"2ba6d928-bb2f-4590-98a9-ac73f6a2590d","seat":0}', '\x57dd01a6215bd4af8cc82492a14caca8244f32f01f2e1b7aa9a76ccbc489cfb2'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 3, '2026-12-26 09:20:17.69+00', 'entropy_set', '{"entropy":"a1798276817682346206","seat":0}', '\xcbadaf03ded04c2c0cb5f26dcfb875ee039fc29db312028d68895c0797ac2827'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 4, '2026-12-26 09:20:17.704+00', 'player_joined', '{"bot":null,"entropy":"e1798276817697760547","player_id":"9b0ae5b6-710f-4fbe-aae8-ae6c40f436d8","seat":1}', '\x73bd9558a688646d700bf67fa7bca332fe28efb894258209bd566e195fcacea6'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 5, '2026-12-26 09:20:17.717+00', 'player_joined', '{"bot":null,"entropy":"e1798276817714024041","player_id":"6b25d8fe-f260-4965-a075-3b7db9c961e4","seat":2}', '\x6e34132a736e7384887147f2901553e837e5c2d125e37ffdcb6ec0d0592c90d1'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 6, '2026-12-26 09:20:17.717+00', 'cards_dealt', '{"deck":["green-ku","red-lono","red-ku","blue-kane","green-ku","green-laka","red-maui","green-kane","blue-maui","blue-kane","blue-ku","purple-lono","yellow-maui","green-kane","green-lono","purple-lono","purple-laka","blue-ku","purple-ku","green-lono","red-kane","green-kane","yellow-lono","blue-laka","yellow-ku","yellow-lono","blue-laka","yellow-laka","green-maui","yellow-kane","green-laka","blue-maui","green-laka","yellow-kane","red-lono","green-maui","red-kane","blue-ku","purple-kane","green-ku","yellow-lono","yellow-ku","purple-kane","blue-lono","red-laka","purple-kane","purple-maui","yellow-maui","purple-lono","blue-laka","purple-maui","red-laka","yellow-laka","red-laka","yellow-laka","green-maui","red-lono","blue-lono","purple-maui","purple-laka","red-ku","blue-lono","yellow-kane","yellow-ku","purple-ku","red-maui"],"hands":[["red-maui","red-ku","purple-ku"],["green-lono","red-kane","blue-kane"],["purple-laka","yellow-maui","blue-maui"]],"wilds":["any-any","red-any","any-lono","any-maui","yellow-any","blue-any","any-kane","purple-any","any-any","any-laka","any-ku","green-any"]}', '\x65b257c1a2f2ed02418fa994c26e6058e807128225e2444ac7fae4ea09ae0ef9'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 9, '2026-12-26 09:20:17.776+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x0287f23284d1742b8c68691ccaecf5b5ddc815b9763ffaf96349ba8e46719480'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 10, '2026-12-26 09:20:17.776+00', 'turn_started', '{"seat":1,"turn":2}', '\x244ec1582bacba2bd0e14ae7be38f789fc745f365c8fd02d918e8e0346c1d454'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 11, '2026-12-26 09:20:17.801+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"deck","seat":1}', '\x6063a57c295e99241c10974ead60a073f95939ecf9bf816f4eaa82c916986f92'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 12, '2026-12-26 09:20:17.826+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xd193b0fb665f35437f3f1ac6e82f8976745fb13b2ae5b7cba25dd9dbd7447647'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 13, '2026-12-26 09:20:17.826+00', 'turn_started', '{"seat":2,"turn":3}', '\xebd7460bd353fb15bd254c52defb5e9f8ef4179c588151f99c8b6abfba30663d'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 14, '2026-12-26 09:20:17.848+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":2}', '\xd6c7878a6886e2aadb559b6105362f2527adf40949334664743887d9f6eaca26'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 15, '2026-12-26 09:20:17.869+00', 'card_played', '{"by":"player","card":"blue-maui","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x3cbdea033314e9a52e036039dfd006a2c56679bab797e257de81d55b9009265e'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 16, '2026-12-26 09:20:17.869+00', 'turn_started', '{"seat":0,"turn":4}', '\xcea371b6e6a5d48583202d1d18d7d8ec13cbdc6d5384559b7eccb31478683f1d'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 17, '2026-12-26 09:20:17.892+00', 'card_drawn', '{"by":"player","card":"blue-kane","from":"deck","seat":0}', '\xb18a47376e0b14bff8fcae0585b023d2dd725b202f0d5dabf15d423c8c74314b'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 18, '2026-12-26 09:20:17.909+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xb86e6b73e3c2325a9359e154e2fd624ae191816868e4b826b75c9f0bf760a60e'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 19, '2026-12-26 09:20:17.909+00', 'turn_started', '{"seat":1,"turn":5}', '\x0721c3731a2865d1c8f1e99aecbed29560c14fe9af5945620e43e27ef85dce84'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 20, '2026-12-26 09:20:17.923+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":1}', '\xa9923232afdd91c51c51b886ddba7dc9ddf98a1363dcc6fe7041e8d16d7c4dfc'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 21, '2026-12-26 09:20:17.943+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x0baddaa03ac1c5694974ab87b8f232d6b83c723b0bcc20858bf21575c2237847'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 22, '2026-12-26 09:20:17.943+00', 'turn_started', '{"seat":2,"turn":6}', '\x7dec302a59fb539b1ed3c668b3287b861b18dec49ed2cf6dddb6070fb5f98f70'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 23, '2026-12-26 09:20:17.962+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":2}', '\x2b3ee447ccd457bd4a689180ba1748c5ab316a9929f1998abf5cc9efaec6bf72'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 24, '2026-12-26 09:20:17.984+00', 'card_played', '{"by":"player","card":"green-laka","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xc2107a2f98593c707e4c92b003b0ff3d9f560d31530e129decc1261019fdacb4'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 25, '2026-12-26 09:20:17.984+00', 'turn_started', '{"seat":0,"turn":7}', '\x7fdddfd3b3b7a0d6ac14ca3f9b2e72adbbb5617e43333602138d88f56fee5f54'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 26, '2026-12-26 09:20:18+00', 'card_drawn', '{"by":"player","card":"red-maui","from":"deck","seat":0}', '\x9d161d0c0346c5e47fdb41a1685e2d4320f9299145ddbd603af55afcc656f236'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 27, '2026-12-26 09:20:18.016+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x23717707d4b5ae76a436fba505469b381c0ba4cbe9a8dd9e9100d0975e6bb839'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 28, '2026-12-26 09:20:18.016+00', 'turn_started', '{"seat":1,"turn":8}', '\x280e77e647cd2b83a5be69382a55dffc514e15409ad3e84348cb84f6dda98494'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 29, '2026-12-26 09:20:18.041+00', 'card_drawn', '{"by":"player","card":"green-kane","from":"deck","seat":1}', '\xbf69510e7f4ddbba337b22bbf4136674c78b7d57c465e04d6726bb5759d1937d'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 30, '2026-12-26 09:20:18.064+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x34297aeb845f9ccf43c81a27abee6566135202972c026c0457179fd92d77d23e'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 31, '2026-12-26 09:20:18.064+00', 'turn_started', '{"seat":2,"turn":9}', '\x473ced09702635178058e6d4581d6ed0979a761ddb0573814de584017efb5e07'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 32, '2026-12-26 09:20:18.081+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":2}', '\x945560ecf2bdbfddc18ad6631adacfb9e96abf086ed0f05a7f1230c831765026'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 33, '2026-12-26 09:20:18.096+00', 'card_played', '{"by":"player","card":"blue-maui","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x006099256c23c5d64cdcdd0e92a0ca8defa87d64edb59291343a5d6d3d771224'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 34, '2026-12-26 09:20:18.096+00', 'turn_started', '{"seat":0,"turn":10}', '\x5aeb576a505cec5401943d78b1bb31ee4826c2f9ec9958989df3f2818bcc646b'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 35, '2026-12-26 09:20:18.111+00', 'card_drawn', '{"by":"player","card":"blue-kane","from":"deck","seat":0}', '\x17b8e46b9fa960c183013b6e088e8bf07a0d18bb7dbc699585039792e924e93f'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 36, '2026-12-26 09:20:18.149+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x2d3913a839d7e5af0d325394277d4a461719015aebecaeaed19fc5b42b7c90ad'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 37, '2026-12-26 09:20:18.149+00', 'turn_started', '{"seat":1,"turn":11}', '\x9644910b308183dfdea0c39e7f42f7bc7a089805425c21cdc4e64aade2887dd5'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 38, '2026-12-26 09:20:18.168+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":1}', '\xac34844d13535d893a6d2b67451f9dca5643bd5a1789b501b4268489abf5c355'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 39, '2026-12-26 09:20:18.191+00', 'card_played', '{"by":"player","card":"green-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x800195cfe7f11818910dbd1aaff5904177c6bb2f2a1bce1d0699067f015a7185'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 40, '2026-12-26 09:20:18.191+00', 'turn_started', '{"seat":2,"turn":12}', '\x1d65f2cf87d7685ceb921517675ced04596714c1bb77cc6c825dcb501b6f84e0'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 41, '2026-12-26 09:20:18.211+00', 'card_drawn', '{"by":"player","card":"purple-lono","from":"deck","seat":2}', '\xd750d2ebe442950cfa3c20e48fa7ce9a62c19f9086dbfa79f2fc08ed37cfe255'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 42, '2026-12-26 09:20:18.235+00', 'card_played', '{"by":"player","card":"purple-laka","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x8cc0ef2f84b6eae50fda06bd413cf7e18d4530596b970871f01460079c34acf2'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 43, '2026-12-26 09:20:18.235+00', 'turn_started', '{"seat":0,"turn":13}', '\x881817d65c0a03ea35e942364dceeb70b8f9a400e9eef8ee9c4d0303c6354249'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 44, '2026-12-26 09:20:18.251+00', 'card_drawn', '{"by":"player","card":"yellow-maui","from":"deck","seat":0}', '\x50a121fda5e33d57d47ad8c69f290e8b8072eea3e9536fb4fcc42e3bb3e9f493'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 45, '2026-12-26 09:20:18.272+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xd4dc6fc09095a4420588a54ed4a17434f3bedbc03d922c4ce039b82eb335cc0a'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 46, '2026-12-26 09:20:18.272+00', 'turn_started', '{"seat":1,"turn":14}', '\x3e2ca1c631de954ca3069529fe6899fc7eeeb1c61df0fa9ffd963f30f4574e27'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 47, '2026-12-26 09:20:18.3+00', 'card_drawn', '{"by":"player","card":"green-kane","from":"deck","seat":1}', '\xd9a4c476034fcb8c08e6371c62c05c9677a8fb3331d2d5d745892161e277c05f'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 48, '2026-12-26 09:20:18.32+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xafab149877af595bae21cd74ca2fad10a7d51cd2127e9a95850c093079fe6d55'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 49, '2026-12-26 09:20:18.32+00', 'turn_started', '{"seat":2,"turn":15}', '\x559d141829f5a50638cac612270290f5c113ccdb05353b0ce43141c1b6f42417'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 50, '2026-12-26 09:20:18.339+00', 'card_drawn', '{"by":"player","card":"green-lono","from":"deck","seat":2}', '\xb7ab9b1c72e3b8914a67a22f07127a9508258259b12b7c484bd14bc1aa2a8c65'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 51, '2026-12-26 09:20:18.351+00', 'card_played', '{"by":"player","card":"green-lono","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xe9bce5290da84b8298e1dbf5d7bee5214a8bce420aa8dfd58dd59602e04b5958'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 52, '2026-12-26 09:20:18.351+00', 'turn_started', '{"seat":0,"turn":16}', '\x2e5eb66b86f3660e54c60abec037eea0930c91ab51e27e87d5b7da3b21329d17'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 53, '2026-12-26 09:20:18.365+00', 'card_drawn', '{"by":"player","card":"purple-lono","from":"deck","seat":0}', '\xe9103e3685815dbc5f7eee64b92cf80f7fbe36ba399f2dd65bd42647dfb81a22'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 54, '2026-12-26 09:20:18.38+00', 'card_played', '{"by":"player","card":"purple-lono","free_on_turn":null,"replaced":"green-ku","seat":0,"to_seat":0}', '\x172550bd9db38821aece878ef7571a493b202de9a8b945db39f22d77693681f7'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 55, '2026-12-26 09:20:18.38+00', 'turn_started', '{"seat":1,"turn":17}', '\x0d21fdbae97fa871a6b3e743d3bfc776225d5ecc0d83562f50f000883e84b1c0'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 56, '2026-12-26 09:20:18.395+00', 'card_drawn', '{"by":"player","card":"purple-laka","from":"deck","seat":1}', '\x41c5fc54f024073ee9b6583f7d99299bf2a3732d49b73cfcf058429700dd413f'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 8, '2026-12-30 04:10:12.653+00', 'card_drawn', '{"by":"player","card":"yellow-ku","from":"deck","seat":0}', '\x7499e5891d1bb7bdc550ba81bd420545713a4639a9ec1a7c80a6c42dd5966c82'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 57, '2026-12-26 09:20:18.408+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":"blue-kane","seat":1,"to_seat":1}', '\x6535eded75b41681d2bfe904e71af189dd3123f0437bd7d1c403a300683d1935'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 58, '2026-12-26 09:20:18.408+00', 'turn_started', '{"seat":2,"turn":18}', '\x8d5048a282862de0910c4a67b3f6336d18fa84a23dd6a339b3f8437d4fe12bcc'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 59, '2026-12-26 09:20:18.419+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":2}', '\x467aeb16da16b008798c99adf64ad2a874585b4fbf2307fffe764c94b62ccf38'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 60, '2026-12-26 09:20:18.437+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":"blue-maui","seat":2,"to_seat":2}', '\xf791635e11e47b5fa2a9ee6331255beda67a866d80c82f5309d514fbb9004a4a'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 61, '2026-12-26 09:20:18.437+00', 'turn_started', '{"seat":0,"turn":19}', '\xb9902c986d1f821b5dfda9ba54bd4957797d7a42d25106d3307fdb1d7c0c006e'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 62, '2026-12-26 09:20:18.45+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":0}', '\x54d08b1b32ffa7a2d1a8106085fc6483e028fd025639d0046f02911a3b882eb4'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 63, '2026-12-26 09:20:18.466+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":"blue-kane","seat":0,"to_seat":0}', '\x45d44e6544fd5e0f9f67a15ea80b793e1c8246b7b3a4a59ff5027cc39f09b319'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 64, '2026-12-26 09:20:18.466+00', 'turn_started', '{"seat":1,"turn":20}', '\xe2007b40583a71aa8c47212e4bdde46362fc929afe01e57ceb04ab7c27e32cf8'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 65, '2026-12-26 09:20:18.49+00', 'card_drawn', '{"by":"player","card":"green-lono","from":"deck","seat":1}', '\x6f64df6cdcc97208ccd63b0e3bd6101d0bd4268b465d0ee899b011602990b73d'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 66, '2026-12-26 09:20:18.519+00', 'card_played', '{"by":"player","card":"green-lono","free_on_turn":null,"replaced":"green-kane","seat":1,"to_seat":1}', '\x6e0699f5392f96b03d1da71deb1e2fdbcb9e997fd5e2efb959ff0f84c4d8eee8'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 67, '2026-12-26 09:20:18.519+00', 'turn_started', '{"seat":2,"turn":21}', '\x49f06a04bff4e648914135eec0abf8c75add0cd6cf7fccd42798d6f14e0da881'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 68, '2026-12-26 09:20:18.531+00', 'card_drawn', '{"by":"player","card":"green-kane","from":"discard","seat":2}', '\xf95d7f4cdd3c6dc1f3fa046b623205083beb8294ce79844ac35b59c5d0a12bee'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 69, '2026-12-26 09:20:18.544+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":"blue-ku","seat":2,"to_seat":2}', '\xa481062db441cffb06833607e22e8c17b56cdd0a4567b31410d9fd1ae994a9c6'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 70, '2026-12-26 09:20:18.544+00', 'turn_started', '{"seat":0,"turn":22}', '\x86a88e5857233bf739f33265e99c36cf76030ccbcd07f998697f5d3dec0bbc54'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 71, '2026-12-26 09:20:18.559+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"deck","seat":0}', '\xd9deb3f52ffc2dac06fafef13ec6b817deba6650e32240d431c37701dab02f2e'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 72, '2026-12-26 09:20:18.57+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":"purple-lono","seat":0,"to_seat":0}', '\x6ad98948d241c4fe33b087cf96e65fe1cd564423c4d34d269aa157cb76ba5160'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 73, '2026-12-26 09:20:18.57+00', 'turn_started', '{"seat":1,"turn":23}', '\x4b3e2ba38bcde1c4b1d5411b643474a697b6ff2c978ccd9cd59d736e5974d103'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 74, '2026-12-26 09:20:18.593+00', 'card_drawn', '{"by":"player","card":"green-kane","from":"deck","seat":1}', '\x686291e80122f9a0b02691db59f9c799bd4143d59d1c1164caa3f9326e0a0e95'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 75, '2026-12-26 09:20:18.608+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":"green-lono","seat":1,"to_seat":1}', '\x7c5defebd1be6820188fe47d96ab5543b309288ff617a9d7b499c3840807298e'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 76, '2026-12-26 09:20:18.608+00', 'turn_started', '{"seat":2,"turn":24}', '\xa674fc591e4dd060fa72b5b39d0c7c0bf3a2958226477b4cac3053c628a7db3f'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 77, '2026-12-26 09:20:18.622+00', 'card_drawn', '{"by":"player","card":"yellow-lono","from":"deck","seat":2}', '\x42998cd48f35d2b97182cd5e50fa6e54482378aadc8ec715de2893de50595728'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 78, '2026-12-26 09:20:18.637+00', 'card_played', '{"by":"player","card":"purple-lono","free_on_turn":null,"replaced":"blue-maui","seat":2,"to_seat":2}', '\x626fec9817a62a90a325e27ef774df967a7495c00d81226052897461bb591fbe'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 79, '2026-12-26 09:20:18.637+00', 'turn_started', '{"seat":0,"turn":25}', '\xf5adfde3e96984702f128c5359b9df6fbd3e7a6b400448d5fd900a7de7c5db4a'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 80, '2026-12-26 09:20:18.656+00', 'card_drawn', '{"by":"player","card":"blue-laka","from":"deck","seat":0}', '\x645ccd8698a0fa992142c820e973f0518e98ec9ded019541ab53b6ce022aecf9'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 81, '2026-12-26 09:20:18.675+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":"purple-ku","seat":0,"to_seat":0}', '\x0819b3d147f848ff9b08a4e1a333524a6dfa3ace08ddb3e572c27ef00e4318e7'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 82, '2026-12-26 09:20:18.675+00', 'turn_started', '{"seat":1,"turn":26}', '\x28d99163905e116a4b01885ef5217ebf2a7c424d6fceff258239b089581f1e82'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 83, '2026-12-26 09:20:18.703+00', 'card_drawn', '{"by":"player","card":"yellow-ku","from":"deck","seat":1}', '\x0be19499a0bb371dab52369a3022fa73bc302400f0bdb1c504f35d8433beadc8'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 84, '2026-12-26 09:20:18.724+00', 'card_played', '{"by":"player","card":"purple-laka","free_on_turn":null,"replaced":"green-kane","seat":1,"to_seat":1}', '\xd340cca540d2501ced891c29f9e14e73ab11d6537edc3dcd5799cc87956de304'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 85, '2026-12-26 09:20:18.724+00', 'turn_started', '{"seat":2,"turn":27}', '\xfebf6326ce1587f5e3069a1462a29ff20592d61fe3548f83b37e35396ed25a90'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 86, '2026-12-26 09:20:18.748+00', 'card_drawn', '{"by":"player","card":"yellow-lono","from":"deck","seat":2}', '\xf5437b43034d5cab94bd4d388dec9b9e26b83bcb0a4b7ffe9eacbd2f28563128'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 87, '2026-12-26 09:20:18.77+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":"purple-lono","seat":2,"to_seat":2}', '\x376d03b5cf89220d0ea09e6a0e40985d2a44105a83fc5750273249c31b541911'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 88, '2026-12-26 09:20:18.77+00', 'turn_started', '{"seat":0,"turn":28}', '\x5fa9b96bc929f3f5f22e22046182927ec6ce74ef8f84c75b63fd94a42b9667c5'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 89, '2026-12-26 09:20:18.784+00', 'card_drawn', '{"by":"player","card":"blue-laka","from":"deck","seat":0}', '\x9e0533b0c8aef0be2b3e1f6a42455819e0ced7f1f4bd3f33d6b0effcd95204df'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 90, '2026-12-26 09:20:18.803+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":"purple-ku","seat":0,"to_seat":0}', '\xfd7435b2f90d501a3c2adad9c6c1f593be685dc0ef51eaf66ce759f6f095a407'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 91, '2026-12-26 09:20:18.803+00', 'turn_started', '{"seat":1,"turn":29}', '\x16ce2a1ab40ad607b67a3025a30ba148a86fd35498c24e079c80dd8f9a34db58'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 92, '2026-12-26 09:20:18.824+00', 'card_drawn', '{"by":"player","card":"yellow-laka","from":"deck","seat":1}', '\x4b01e952873c2138cc4e3fa9d14ec2e66030d633110d11dcedd28574b28ebd66'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 93, '2026-12-26 09:20:18.848+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":"purple-laka","seat":1,"to_seat":1}', '\x57215c6183601a83e11ccf929a5d46970d2bc8df7ac23d4755adef0ac8e20e1a'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 94, '2026-12-26 09:20:18.848+00', 'turn_started', '{"seat":2,"turn":30}', '\x878123ff2582784cace8bbde50be10b2158e5b60ebdfc60d017d4dbfa0306f68'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 95, '2026-12-26 09:20:18.874+00', 'card_drawn', '{"by":"player","card":"green-maui","from":"deck","seat":2}', '\x76bd1cc2885e668fd00c4e38c198b7055bbf603d4b6eed328e6b1def730688cb'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 96, '2026-12-26 09:20:18.895+00', 'card_played', '{"by":"player","card":"green-maui","free_on_turn":null,"replaced":"red-ku","seat":2,"to_seat":2}', '\x34accdf059b1918f20c9ac34fe99969e99245d394766bcc8eda7963c410b3779'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 97, '2026-12-26 09:20:18.895+00', 'turn_started', '{"seat":0,"turn":31}', '\x7de9bec6f3621e77a79da7e46a3a5fbc457a7656ca7c6b1eeab904a3f05419ad'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 98, '2026-12-26 09:20:18.916+00', 'card_drawn', '{"by":"player","card":"yellow-kane","from":"deck","seat":0}', '\xe45b21b5f5bc8954d0a1735f3bd436bb06ccdc3c68fc8210389a6028531c99b1'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 99, '2026-12-26 09:20:18.942+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":"blue-laka","seat":0,"to_seat":0}', '\xf772797ffc833a32a4114d910004eee7110882abb8c5337da81a738f02fbc8aa'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 100, '2026-12-26 09:20:18.942+00', 'turn_started', '{"seat":1,"turn":32}', '\xbf3efb694327d40f2df893d0fa784e47960c440d8cd8873acfe78d64ea4637b4'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 101, '2026-12-26 09:20:18.958+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":1}', '\xf3a7a1fb12966167aff51080cbcd2cee209a477c35992cd430da20324606be0c'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 102, '2026-12-26 09:20:18.986+00', 'card_played', '{"by":"player","card":"green-laka","free_on_turn":null,"replaced":"red-kane","seat":1,"to_seat":1}', '\x5406f21ff2b770677f5548203130d259ca0e358d4b0cffb96f152ac4482a45dd'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 103, '2026-12-26 09:20:18.986+00', 'turn_started', '{"seat":2,"turn":33}', '\xc138da4c604e152049960ad03fb87550de49b19b302d2bc43a6287f32656b306'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 104, '2026-12-26 09:20:19.008+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":2}', '\xb5ff7aad219d60c18eea954058e79a107391f6665621499a076cec45bf3655a5'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 105, '2026-12-26 09:20:19.039+00', 'card_played', '{"by":"player","card":"blue-maui","free_on_turn":null,"replaced":"purple-laka","seat":2,"to_seat":2}', '\xa416038f57fac5034315f6668916474319a18d0f26077055a2b5fe9fe82aca0f'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 106, '2026-12-26 09:20:19.039+00', 'turn_started', '{"seat":0,"turn":34}', '\xa7b011a4cb4adf4751066bfc0875dd239a8c09a05d3b8f059f617afa1deefd8b'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 107, '2026-12-26 09:20:19.067+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":0}', '\xc17499ff4a5ba85ea7272b11a13ff32386e7821b47f0a672fbe1c817da11b2bb'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 108, '2026-12-26 09:20:19.092+00', 'card_played', '{"by":"player","card":"green-laka","free_on_turn":null,"replaced":"blue-laka","seat":0,"to_seat":0}', '\x68ec70a8665308f3d341902a68fae5498b7fa10a587067f56146606ac62ab923'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 109, '2026-12-26 09:20:19.092+00', 'turn_started', '{"seat":1,"turn":35}', '\x272e583dbc037d1f1280c96f6a0404937b5f9a135b78bb31e2444f5ff060362e'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 110, '2026-12-26 09:20:19.119+00', 'card_drawn', '{"by":"player","card":"yellow-kane","from":"deck","seat":1}', '\x648e0526105c159be2a9a94fa053da055823a630d4927363c83f7ae0d74b927b'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 111, '2026-12-26 09:20:19.146+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":"blue-ku","seat":1,"to_seat":1}', '\xbfe48f36f709c63fe07e767490fe3227a2320d842579847cc393a712b81860bc'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 112, '2026-12-26 09:20:19.146+00', 'turn_started', '{"seat":2,"turn":36}', '\x5bf18408004af87eac413f7956a1622d234c261af18f6ee67f9e11eeb5023828'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 113, '2026-12-26 09:20:19.196+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"deck","seat":2}', '\x1e53e1eea82aae3914e76024ed290e74859bec6792eb436a231f1e925902ae76'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 114, '2026-12-26 09:20:19.235+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":"blue-maui","seat":2,"to_seat":2}', '\x34cbae0469bfd91eb71c2d6b5da24535b9e2c1f4377d02acbd5d463159de01f4'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 115, '2026-12-26 09:20:19.235+00', 'turn_started', '{"seat":0,"turn":37}', '\xc8a28ce54124fa00306ea4b9fc7dd8c2c7529ef19e4892bc12833dc731593d4f'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 116, '2026-12-26 09:20:19.277+00', 'card_drawn', '{"by":"player","card":"green-maui","from":"deck","seat":0}', '\xe827c1b749bbc969890daf18fc026f31ff8857531aff8e9c9cd83bf81793e917'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 117, '2026-12-26 09:20:19.312+00', 'card_played', '{"by":"player","card":"green-maui","free_on_turn":null,"replaced":"green-laka","seat":0,"to_seat":0}', '\x5ec444c38a2363a08913a36fac535363747e5b4449cd714ae507633662eff898'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 118, '2026-12-26 09:20:19.312+00', 'turn_started', '{"seat":1,"turn":38}', '\xc46f78664a5e42cae23e825c3fb4f186c2a4aa048853c00de4be8b5e34350296'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 119, '2026-12-26 09:20:19.335+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"deck","seat":1}', '\x6ff2d06d30ca666d434ba4c4b632fc6a9337f5c224f3c5c6e43ee2e7db416864'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 120, '2026-12-26 09:20:19.355+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":"red-lono","seat":1,"to_seat":1}', '\xe3ca072a3b6a4917dd2eb322a9ad2299be66235a4c69e777c2b5f2a227758ba2'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 121, '2026-12-26 09:20:19.355+00', 'turn_started', '{"seat":2,"turn":39}', '\xe7c60745bce21b323f5911a597265857509ba153205bfefc222da55d65d49220'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 122, '2026-12-26 09:20:19.37+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":2}', '\xcce6a563e3bfa671f7c7dcfa7f4a63172a89dd44540c22d2966ffb8ea8f7ac04'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 123, '2026-12-26 09:20:19.384+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":"red-lono","seat":2,"to_seat":2}', '\x45a33118290bf5358a5066631492549d86cdc450d0be7acc2c339d131bbd1f9b'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 124, '2026-12-26 09:20:19.384+00', 'turn_started', '{"seat":0,"turn":40}', '\x21b7b975f5115936840c79f40fe11f6ca8db99f3ba784c860cca391f990658cc'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 125, '2026-12-26 09:20:19.396+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"discard","seat":0}', '\x85f5ec75574e6461be33c84a36a35b27f8f94cb96614518d3d5c197f2567bc08'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 126, '2026-12-26 09:20:19.412+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":"green-maui","seat":0,"to_seat":0}', '\xe7f335b7e53254e77cebb319666d6837dd8ae617188be2b113f3f428d381d82b'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 127, '2026-12-26 09:20:19.412+00', 'turn_started', '{"seat":1,"turn":41}', '\x83b181e49190db7fa7143c5d190ffe8dbd87c9b60deb96a5b9671238549eadac'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 128, '2026-12-26 09:20:21.646+00', 'slapped', '{"by":"player","card":"yellow-maui","seat":2,"wild":"any-any"}', '\x51aff1dec3c6ddb48d86b69ca3582252c3665e7d41ab8775e645e19af327775e'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 129, '2026-12-26 09:20:22.014+00', 'pickup_refused', '{"card":"green-maui","code":"discard_changed","seat":1}', '\x634b57d547dc0edc4a6214f40da0bedfaebd571512ea3fd4f04a7b853f194cf7'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 130, '2026-12-26 09:20:22.034+00', 'card_drawn', '{"by":"player","card":"purple-kane","from":"deck","seat":1}', '\x5823f46780fa252f68041112dbe200cd9d7bddf7ce83c5e551e92fe12968d5ee'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 131, '2026-12-26 09:20:22.059+00', 'card_played', '{"by":"player","card":"purple-kane","free_on_turn":null,"replaced":"red-kane","seat":1,"to_seat":1}', '\xa171211f8642885c2d2da18b17cf6534f4dfe3bd11ce5b9020712ab5bb5138d5'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 132, '2026-12-26 09:20:22.059+00', 'turn_started', '{"seat":2,"turn":42}', '\x77edfa846e2a877e6ae2b1624974abca60da23b868e91ad0ed72ef513bc069c6'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 133, '2026-12-26 09:20:22.074+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":2}', '\xe1846cb8a2dab04a06e00ab5bb31ea72d7894eb65cf09a55f938b22f6b8c5b5b'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 134, '2026-12-26 09:20:22.088+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":44,"replaced":"blue-ku","seat":2,"to_seat":2}', '\xe939046bbca1320e0623cac076d4e2e6649dc7edefb738aa90c11610cc5dbc4c'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 135, '2026-12-26 09:20:22.088+00', 'game_finished', '{"reason":"family_complete","winner":2}', '\x6bf62176ba3ab2880cefc97bbd43d15d0702a18d303621bb62ae5d64dadf1df3'),
	('edbb21a6-e788-4e42-ba54-0c8df7222fc7', 1, '2026-12-30 04:10:12.445+00', 'game_created', '{"commitment":"862fb93c9ce72add44e3f97025810bd9a65d81367e6b189e371a0f04da9f355c","game_id":"edbb21a6-e788-4e42-ba54-0c8df7222fc7","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":true,"reserve_secs":604800,"retire_wilds":false,"seats":4,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x8586186a664061010dd7c9ea7f00edec99484b1985820897cb424299812fdabb'),
	('edbb21a6-e788-4e42-ba54-0c8df7222fc7', 2, '2026-12-30 04:10:12.445+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\x969fd1e2bde9a78dfa2c50b09277ddca40e9edcd532e54fa160108744a6926ca'),
	('edbb21a6-e788-4e42-ba54-0c8df7222fc7', 3, '2026-12-30 04:10:12.458+00', 'player_joined', '{"bot":"easy","entropy":"","player_id":null,"seat":1}', '\x5262ac956ac85b685bed21d366c5fc9c61e9ed3880a78188588d6c756fbaf8ad'),
	('edbb21a6-e788-4e42-ba54-0c8df7222fc7', 4, '2026-12-30 04:10:12.463+00', 'player_joined', '{"bot":null,"entropy":"bceed0f51d104d74ad61a75b29a3a655","player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","seat":2}', '\x9dec412a046b1f0bc0f50589a3b6277917338c5cf4c94a04be5bf900ff560d14'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 1, '2026-12-30 04:10:12.468+00', 'game_created', '{"commitment":"06a1a2082cf023561a82522a8ba2f7c35f905d37a261e651caa2d5c18835d988","game_id":"5fbb83b3-bec2-44c7-8735-649470e725f9","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":true,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":null},"rematch":null,"rules_version":1}', '\x789db018dec20bc90e747a44c18743efedc3b1ee122eb7d79f4430895c6896a5'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 2, '2026-12-30 04:10:12.468+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","seat":0}', '\xc246ada8c8c88198921d5f310a7b705698af363a7f287cd82bc64ba75b07f1e4'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 3, '2026-12-30 04:10:12.474+00', 'player_joined', '{"bot":"normal","entropy":"","player_id":null,"seat":1}', '\x35c8613b912673ee4d904c3a3b3501aea723a3458bdd66eec3cf5e932aecac9a'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 4, '2026-12-30 04:10:12.474+00', 'cards_dealt', '{"deck":["blue-maui","red-ku","blue-maui","purple-any","blue-lono","purple-kane","purple-laka","green-maui","purple-lono","purple-kane","red-kane","red-laka","blue-ku","red-lono","red-maui","green-ku","green-kane","any-maui","yellow-laka","blue-kane","yellow-kane","red-kane","any-any","green-laka","yellow-lono","green-maui","yellow-kane","yellow-maui","green-lono","red-maui","purple-maui","blue-lono","red-maui","red-laka","any-kane","blue-laka","blue-kane","purple-maui","purple-lono","green-any","red-ku","blue-maui","yellow-kane","blue-laka","any-ku","blue-laka","purple-lono","yellow-maui","green-kane","purple-ku","green-maui","yellow-ku","green-lono","any-laka","yellow-laka","yellow-laka","purple-kane","purple-laka","yellow-lono","blue-ku","green-ku","green-laka","green-laka","yellow-any","blue-kane","green-lono","yellow-maui","blue-lono","purple-ku","red-kane","red-lono","purple-maui","red-any","red-lono","purple-laka","any-any","purple-ku","blue-ku","yellow-lono","red-ku","green-ku"],"hands":[["green-kane","any-lono","red-laka"],["yellow-ku","blue-any","yellow-ku"]],"wilds":[]}', '\xef18064ef89158efb15503ee867ce87ba4dac373d7e29bd81d5c3cddbdce4d32'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 5, '2026-12-30 04:10:12.474+00', 'turn_started', '{"seat":0,"turn":1}', '\xa81d57be245674382ce79a1d78fc1de694940f17693e2603b35767dec16ea3bd'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 6, '2026-12-30 04:10:12.482+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":0}', '\x7f165b9318cb0cd1a121b05d64140e0d64cbc0b609fe20e2bcb906e69fdab7b8'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 7, '2026-12-30 04:10:12.491+00', 'card_played', '{"by":"player","card":"any-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xb309d89c1fd067d80c0641d42c32d822bfa06c195e6aead13ae265b2277bc4e0'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 8, '2026-12-30 04:10:12.491+00', 'turn_started', '{"seat":1,"turn":2}', '\x1fdd5b3e6044634b1567fc1c83cd755837934c21423f12cd92ca04f634a015b6'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 9, '2026-12-30 04:10:12.495+00', 'card_drawn', '{"by":"bot","card":"red-ku","from":"deck","seat":1}', '\x8404699286287a0115bf4f1b98aa6cb3bded25bf63aebc3cfaa77265defc19aa'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 10, '2026-12-30 04:10:12.498+00', 'card_played', '{"by":"bot","card":"yellow-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x9a2fd4d3499c07f9b71a00a1f87120a73fd9183bbbb3b7aa89dec08c4e04d1e6'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 11, '2026-12-30 04:10:12.498+00', 'turn_started', '{"seat":0,"turn":3}', '\xbd532168c7ee740ec0ec189fbad2d18a5d8c96600e35aa0f2739e14d024ce2d6'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 12, '2026-12-30 04:10:12.556+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":0}', '\xfc0810ddffd69e867dec77255d2ff7ce0aff4bbd8326e701cae01c7a5a609191'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 13, '2026-12-30 04:10:12.562+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x747888e33b2a4113304c37807a9f7c6524173a2d972026a11e1f2d383daeab4e'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 14, '2026-12-30 04:10:12.562+00', 'turn_started', '{"seat":1,"turn":4}', '\xa507809e2f9f2b7da64d7d054ef375a0a7a8d18aa53ed26eba66ea28dc8e1aa8'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 15, '2026-12-30 04:10:12.565+00', 'card_drawn', '{"by":"bot","card":"purple-any","from":"deck","seat":1}', '\xd0e05a1d61239bd1437d44d44129035c12ad936d758069c3b228aff1395add63'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 16, '2026-12-30 04:10:12.568+00', 'card_played', '{"by":"bot","card":"red-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xaee709a7f3e5f3df5e167f5d2fed4e57d742c3338c6ad6c14414de5448366dcf'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 17, '2026-12-30 04:10:12.568+00', 'turn_started', '{"seat":0,"turn":5}', '\xccd6ef231d87542c62204b9e4852eb15ef179911c29f4590855db8375506c79e'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 18, '2026-12-30 04:10:12.627+00', 'card_drawn', '{"by":"player","card":"blue-lono","from":"deck","seat":0}', '\xb14d0d4bece8406d5dce59ed234292ef4f3fca7141b5f0c3ec53e0d95db2f32b'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 1, '2026-12-30 04:10:12.631+00', 'game_created', '{"commitment":"ba8895b8bdfe4b836d4f4875a48238acfa0f6e511b9828d3e0330e23cd5bc92a","game_id":"eb12230e-f437-4b83-8ad0-99a0d5c01551","options":{"early_attacks":false,"first_seat":0,"lockout_turns":3,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xfaf6a51fb30a91d7171c3c2266d3bcb26164ecf2b910920fc03d88c362ffeb4a'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 2, '2026-12-30 04:10:12.631+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\x7fa859ae7ebac2a82bd7f312a38f2e6af842e3abbbc593414650bd2e79c23650'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 3, '2026-12-30 04:10:12.636+00', 'player_joined', '{"bot":null,"entropy":"f7b7ef0fce0b4238bbe7381432876f99","player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","seat":1}', '\xc6f48773912958742b2d5fe83472db8ac3879a2a5331634f458be15e20df612c'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 4, '2026-12-30 04:10:12.642+00', 'player_joined', '{"bot":null,"entropy":"453ac18be96c4fc98dcb3b36bd57d9f3","player_id":"fb2e2886-2566-4946-96a6-b22266690c67","seat":2}', '\x9cb37096402bc1ab2a91461ef324b2eb0e7f6982d132c327be5102c076da9864'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 5, '2026-12-30 04:10:12.642+00', 'cards_dealt', '{"deck":["yellow-ku","red-lono","blue-lono","purple-maui","purple-laka","green-kane","blue-lono","red-maui","blue-lono","yellow-maui","red-kane","purple-maui","yellow-maui","blue-laka","purple-lono","red-maui","green-ku","purple-laka","red-laka","yellow-laka","yellow-lono","yellow-kane","blue-ku","blue-kane","green-lono","red-ku","red-laka","blue-maui","green-lono","green-laka","purple-maui","purple-kane","blue-kane","purple-laka","green-ku","green-kane","yellow-ku","red-lono","blue-kane","green-ku","purple-ku","green-maui","yellow-laka","blue-maui","green-maui","red-kane","yellow-laka","purple-lono","red-laka","purple-kane","blue-maui","green-maui","blue-laka","red-lono","red-kane","blue-ku","green-laka","purple-kane","yellow-ku","red-maui","yellow-kane","blue-ku","blue-laka","yellow-kane","purple-ku","green-kane"],"hands":[["yellow-maui","purple-ku","purple-lono"],["red-ku","green-lono","yellow-lono"],["green-laka","red-ku","yellow-lono"]],"wilds":["blue-any","any-maui","purple-any","any-kane","any-any","any-lono","any-any","green-any","red-any","yellow-any","any-ku","any-laka"]}', '\x346706ef347d8eed4b8a064fb29b770f655f412f99f870cdabbf1695aa55133d'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 6, '2026-12-30 04:10:12.642+00', 'turn_started', '{"seat":0,"turn":1}', '\x6e5ffc48e2065da57f3cd77167df9704af0f37a4adfc632a0f938b1b4f5b2bc2'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 7, '2026-12-30 04:10:12.648+00', 'orders_set', '{"draw":["red-any"],"seat":1,"slap":["red-any"]}', '\x5c25e417ea9823a6c24e14727dc500c253d9377f8db78a981eea358029ee1bbd'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 9, '2026-12-30 04:10:12.659+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xb283d9b3177c12bb24445f23ee82efc32ae4fb82cb1698e6239c1e91a6956a29'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 10, '2026-12-30 04:10:12.659+00', 'turn_started', '{"seat":1,"turn":2}', '\x95dba489103db51e67e51c96157cd5975bbdc21d7570b0262e966389809c38ff'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 11, '2026-12-30 04:10:12.659+00', 'card_drawn', '{"by":"orders","card":"red-lono","from":"deck","seat":1}', '\xc2f7196757601f89cb83011adeb8f1c9259299a9afd28b5b5a3fb6acdaae67db'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 12, '2026-12-30 04:10:12.667+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x4bf9244d7832bf1420a54e199b6475ac494b8e427933713a48d9bc8c3a5ab6ed'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 13, '2026-12-30 04:10:12.667+00', 'turn_started', '{"seat":2,"turn":3}', '\xacba4fdeb518afbb766846c291c4f2427b9fd613dfbf1c9ea982faa20e75746b'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 14, '2026-12-30 04:10:12.685+00', 'card_drawn', '{"by":"player","card":"blue-lono","from":"deck","seat":2}', '\x2b27879b787d4f19dab1bf2b0430a304f160ee9471f9d57284d738b24b2f5f57'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 15, '2026-12-30 04:10:12.695+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xf3930712c2cba90b64cc4c9faa931ad45007e7ff76aa3cafe5ba440e1ffa0248'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 16, '2026-12-30 04:10:12.695+00', 'turn_started', '{"seat":0,"turn":4}', '\x4d3a62b230c6b1efb1c42ad2424b6296170b56dced3dbd196620f308d5fc1205'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 17, '2026-12-30 04:10:12.701+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":0}', '\x9aeb812d4505218f5123e8745555aab09086e2dabcd11c4c20921c42833c5424'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 18, '2026-12-30 04:10:12.709+00', 'card_played', '{"by":"player","card":"purple-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xbe9eae28f6c08ae7ff87c6c58a89c343ed5d8a06009a5f63838b67d55b07d48a'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 19, '2026-12-30 04:10:12.709+00', 'turn_started', '{"seat":1,"turn":5}', '\x3dfe357b8acea5b2430597a3e766a14541bd122da7567a2be868199efc7752d7'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 20, '2026-12-30 04:10:12.709+00', 'card_drawn', '{"by":"orders","card":"purple-laka","from":"deck","seat":1}', '\x3c4baa54273f3982df0256c1e7030db8bf2bbef5eed66d46db14863c58805d15'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 21, '2026-12-30 04:10:12.717+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xc56dfcbfbdde533036581c7ec4bcc3c3f3bbe6586b239a96db6765dcd49883b8'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 22, '2026-12-30 04:10:12.717+00', 'turn_started', '{"seat":2,"turn":6}', '\xf8940a697edb3ce07d247f416ca988a13981fe42503e4e75c9322943385ab4bd'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 23, '2026-12-30 04:10:12.726+00', 'card_drawn', '{"by":"player","card":"green-kane","from":"deck","seat":2}', '\x111b82f21c56513eed7a179ab2982f3501d586dfd1f9fbf3598eec87f5c751b8'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 24, '2026-12-30 04:10:12.735+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x96882cc1b76f9f7a1bd958af4928b4cae15c8fdcde8633a580503321f8ea451a'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 25, '2026-12-30 04:10:12.735+00', 'turn_started', '{"seat":0,"turn":7}', '\x6fea127fed96eb3446a94b19133ff0469e0c4d8bdfbd5679c525c1943797f2a8'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 26, '2026-12-30 04:10:12.742+00', 'card_drawn', '{"by":"player","card":"blue-lono","from":"deck","seat":0}', '\x53ca658e844cefbd95bc1337660d7380f6527a877b598a0be9eb2617455b6a2c'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 27, '2026-12-30 04:10:12.746+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x76aed362b2e449c23a13c8c2afa11d5678ddc43615e204ab4faed3d2d3ca5985'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 28, '2026-12-30 04:10:12.746+00', 'turn_started', '{"seat":1,"turn":8}', '\x1653fa5ebdbcc44184e74291ee9ef9b570d72cd8e224911c8416c607dbe0ec61'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 29, '2026-12-30 04:10:12.746+00', 'card_drawn', '{"by":"orders","card":"red-maui","from":"deck","seat":1}', '\x537e0a40ff235d29248307904a983058bb4d4ab50ca57cfb843488e86e36f03e'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 30, '2026-12-30 04:10:12.755+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x645e2887f5f91d98f30ffccbf75bf7332627156683f978e481b9fe9a02da2753'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 31, '2026-12-30 04:10:12.755+00', 'turn_started', '{"seat":2,"turn":9}', '\xd2073b30303fea86e0a1bbcbffc7969d8874b784c5124fd9123d89500bf1d06e'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 32, '2026-12-30 04:10:12.765+00', 'card_drawn', '{"by":"player","card":"blue-lono","from":"deck","seat":2}', '\x9967856c2094f28422f48262dd38465e10bf66b2e26521e4fc7a32d5804e7b23'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 33, '2026-12-30 04:10:12.775+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xe32967a7351c9a8cb3ad6fa4c7d4cb515890fa1209430063a061442ad98862e8'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 34, '2026-12-30 04:10:12.775+00', 'turn_started', '{"seat":0,"turn":10}', '\x7c7cb3fc1d7f7419a04ffa7a56fcf765bd832bdef491e97a9b99693f5888d0c0'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 35, '2026-12-30 04:10:12.779+00', 'card_drawn', '{"by":"player","card":"yellow-maui","from":"deck","seat":0}', '\xee3251e0528dfb9991b3fe4212083e141a2984bf31b85340c6a1b9b1d24c397c'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 36, '2026-12-30 04:10:12.784+00', 'card_played', '{"by":"player","card":"purple-maui","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xaf28d748b07c1a5008d2f0c91eaafb875e7f7a1a7594e266977fef1a0c4d532e'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 37, '2026-12-30 04:10:12.784+00', 'turn_started', '{"seat":1,"turn":11}', '\x9199e54714ac7d82192735cbb5ae72a24903e684ccb35a1ba50a5f67f97cef4a'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 38, '2026-12-30 04:10:12.784+00', 'card_drawn', '{"by":"orders","card":"red-kane","from":"deck","seat":1}', '\x724a342aa9a2ede89eaf663713878b599c3245a471bcc49363bcd586703721a4'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 39, '2026-12-30 04:10:12.791+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x57f5cfc66ba6a354fc8ec85690a6f375821ae7f074674cd61e48c0add124440d'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 40, '2026-12-30 04:10:12.791+00', 'turn_started', '{"seat":2,"turn":12}', '\x76d9d8c9f47528a6e7c8ada284b4ef05e66d049ca96640e511856d734357dbd1'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 41, '2026-12-30 04:10:12.8+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":2}', '\x329f76615e9a8df1c3df6df4ead9542a90a9f279cfcf1ed053b8a30877f7507f'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 42, '2026-12-30 04:10:12.808+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x4eaf13c476581a02dfebe52e0756a56ac7843782399f0677cc520c68b37ff9a1'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 43, '2026-12-30 04:10:12.808+00', 'turn_started', '{"seat":0,"turn":13}', '\xdf7c2e6c9c2210725a8d27bc509edc0ddf55f475b6ebdfe1b1b260a28108c74c'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 44, '2026-12-30 04:10:12.815+00', 'card_drawn', '{"by":"player","card":"yellow-maui","from":"deck","seat":0}', '\xb0cb4445c81f66ce8b47b03abdd60a88ff17e0cb40b4840987f5cd97ad5e4b25'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 45, '2026-12-30 04:10:12.82+00', 'card_played', '{"by":"player","card":"yellow-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xa05e529f38f48ffe9fd70aa55a63969176df17814b7bdf1d455eaefe75955eb5'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 46, '2026-12-30 04:10:12.82+00', 'turn_started', '{"seat":1,"turn":14}', '\x2b368adad101aaf158b0968d2e05039edd8365bd2047397a5b1fa0a5901d4a8d'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 47, '2026-12-30 04:10:12.82+00', 'card_drawn', '{"by":"orders","card":"blue-laka","from":"deck","seat":1}', '\xb83773551914d5129839bbf51cea92f6f2807c7efd24e3ecb2238c9decdbd148'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 48, '2026-12-30 04:10:12.828+00', 'card_played', '{"by":"player","card":"blue-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xa21f85c097e8ec67ee83a2405ea8b2060c0610b5b9d3b208e14f85b24a7bdbf6'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 49, '2026-12-30 04:10:12.828+00', 'turn_started', '{"seat":2,"turn":15}', '\xa1a40ef632c988579963f5347473859755433ca2463cf9f77c5dc3f083847857'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 50, '2026-12-30 04:10:12.837+00', 'card_drawn', '{"by":"player","card":"purple-lono","from":"deck","seat":2}', '\x52a50f914aefac199670030a5d988e6a5bd5ac97e4ab818635f6d74b8f4a971a'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 51, '2026-12-30 04:10:12.846+00', 'card_played', '{"by":"player","card":"green-laka","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x9f4a85b7bcf4e9b27bc296d90ec8f8ca7e4faaee90523464e1a711e06baa8692'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 52, '2026-12-30 04:10:12.846+00', 'turn_started', '{"seat":0,"turn":16}', '\x7773bb6168679f1b8be8ffd987669858c8adf16c286b1ca664813c976c7c5083'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 53, '2026-12-30 04:10:12.852+00', 'card_drawn', '{"by":"player","card":"red-maui","from":"deck","seat":0}', '\x33b9259d7d27c5540d2ab157150fb61da51811c0bb5fe670512c008d0fe79b7a'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 54, '2026-12-30 04:10:12.858+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":"purple-ku","seat":0,"to_seat":0}', '\xf882b77ac99cd72b69cc610bfad573b3bba2b89e2ed6b4eff88acb81d1af543d'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 55, '2026-12-30 04:10:12.858+00', 'passed', '{"by":"orders","seat":1}', '\xa0145900c1ba3109f4f37195e835988ca16f1c4173d140348c2a1087bc28115c'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 56, '2026-12-30 04:10:12.858+00', 'turn_started', '{"seat":1,"turn":17}', '\x6a4400bc0739ea87fcd0e924dc29283750564c2dc71574e5d9ebc84caccf4067'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 57, '2026-12-30 04:10:12.858+00', 'card_drawn', '{"by":"orders","card":"green-ku","from":"deck","seat":1}', '\x46422f8e248f7b0c45de1755557b82c9ca1a6098e45a731cf793cb511ffd5f01'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 58, '2026-12-30 04:10:12.866+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":"blue-laka","seat":1,"to_seat":1}', '\x098331c608a7e63ae75417729dbc3061b9bf7b2e3aeb224e03eef27b990210db'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 59, '2026-12-30 04:10:12.866+00', 'turn_started', '{"seat":2,"turn":18}', '\xd5ed885418ebef251b8b2e916aae90646ba0e22a7b84a7c5e19769091c2100e4'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 1, '2026-12-30 04:10:12.872+00', 'game_created', '{"commitment":"96be031ca034f3631b2306bd0a5e9c2b5f81a1d30bef8fb5f8a5d06a11460c15","game_id":"74b1e263-6630-43ea-b332-963535ab87f9","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":4,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x2acb32e597859257568ab2b776fffb9a2f10e806c4a98fb2d4f5975ca0872aae'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 2, '2026-12-30 04:10:12.872+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","seat":0}', '\x64157db39b3f4e24c45278b09ad9ac1a1b47fb1b8c9c3a5e7ae9f67d58d252b3'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 3, '2026-12-30 04:10:12.88+00', 'entropy_set', '{"entropy":"the-hosts-own","seat":0}', '\x7aaef125a8ce4245c3fb62c8e38bae1bf7f1fc0680f58ae4febdd36676dd1497'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 4, '2026-12-30 04:10:12.89+00', 'player_joined', '{"bot":null,"entropy":"904faf759598426296ab1b3f155b0800","player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","seat":1}', '\xe8c01db512024ce5d2aeaac02769e6e1909ce5da61c4616d62caedd6b4d3fce2'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 5, '2026-12-30 04:10:12.897+00', 'player_joined', '{"bot":null,"entropy":"46cf8dad3d564eb1a3a5c16473ce4661","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":2}', '\x3887055b0212911d351aee3b215d5cc3e4214587886039531c18bacfb44d5a81'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 6, '2026-12-30 04:10:12.903+00', 'player_removed', '{"seat":1}', '\xd3e811f687b707121b3c7b69d9270dfc58d6e7bbf12d2c9059945fdb4ba56f10'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 7, '2026-12-30 04:10:12.909+00', 'lobby_closed', '{"seats":[0,2]}', '\x7624771a8a90a85c2706257529900ba308f6443e2b6992cd5b61efd641c0949e'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 8, '2026-12-30 04:10:12.909+00', 'cards_dealt', '{"deck":["red-kane","green-laka","purple-maui","any-any","blue-ku","red-ku","yellow-kane","blue-maui","purple-laka","purple-laka","red-maui","purple-kane","red-maui","any-any","yellow-any","blue-maui","green-laka","purple-kane","purple-ku","green-maui","red-ku","red-lono","blue-lono","purple-maui","green-kane","yellow-laka","yellow-lono","green-laka","blue-any","red-kane","red-laka","green-lono","any-lono","blue-lono","yellow-maui","red-any","yellow-kane","yellow-lono","yellow-ku","purple-any","blue-laka","blue-kane","green-maui","green-kane","yellow-lono","green-ku","blue-kane","blue-ku","red-ku","red-laka","green-ku","any-laka","yellow-ku","yellow-maui","purple-lono","yellow-laka","green-maui","purple-ku","red-kane","red-lono","any-kane","blue-ku","yellow-laka","purple-maui","blue-laka","any-ku","blue-kane","purple-kane","red-lono","purple-lono","purple-laka","green-kane","purple-lono","blue-maui","green-ku","red-maui","blue-lono","green-lono","yellow-kane","yellow-ku","purple-ku"],"hands":[["yellow-maui","green-lono","green-any"],["any-maui","red-laka","blue-laka"]],"wilds":[]}', '\x558bc2afb67087ba2f1cb47f1485c515fa6f26df414813274dd795534cc04d75'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 9, '2026-12-30 04:10:12.909+00', 'turn_started', '{"seat":1,"turn":1}', '\x05da22f76989b5685ad157b920f1a89fce20303c6c1688e7cde86ba26d8955bf'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 1, '2026-12-30 04:10:12.921+00', 'game_created', '{"commitment":"4f948de0eefb986b49f6265994d8e48ecc602c5160b9a0acc180b7935f64f0cc","game_id":"154e6680-f664-4555-a5fc-a18614cdef77","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xfe26a9dd5e4afc195473e6749115d2c60034a9e47ab5f7dcb16f60a7550150a2'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 2, '2026-12-30 04:10:12.921+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","seat":0}', '\xef3356383134d5b6808ca0d712b0f82bcde72c6869d67a7232fcfcf4dc166e31'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 3, '2026-12-30 04:10:12.926+00', 'player_joined', '{"bot":null,"entropy":"deff143f71be4a0cace7dd732b571ff1","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":1}', '\x3763d43d2021196c029ba922b5525ca49e991b8f46c57aa9d64cf28e1dd310e2'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 4, '2026-12-30 04:10:12.926+00', 'cards_dealt', '{"deck":["any-any","blue-ku","green-ku","purple-kane","purple-laka","any-any","blue-any","red-lono","purple-laka","green-kane","yellow-ku","green-kane","yellow-laka","red-any","blue-lono","blue-lono","blue-maui","blue-laka","blue-lono","yellow-kane","yellow-ku","green-ku","blue-ku","green-lono","red-maui","red-maui","yellow-any","purple-maui","yellow-maui","yellow-kane","red-ku","purple-maui","purple-lono","purple-maui","blue-laka","red-lono","any-maui","purple-ku","purple-ku","green-lono","blue-kane","blue-ku","yellow-laka","green-ku","red-ku","red-ku","red-lono","any-ku","green-laka","purple-lono","green-laka","blue-kane","yellow-lono","any-kane","green-laka","red-kane","red-maui","red-laka","purple-ku","yellow-maui","green-lono","purple-kane","blue-laka","purple-any","yellow-lono","any-laka","green-maui","purple-lono","red-kane","red-laka","green-any","red-kane","yellow-laka","blue-kane","yellow-lono","green-kane","blue-maui","yellow-ku","purple-laka","yellow-kane","red-laka"],"hands":[["blue-maui","any-lono","green-maui"],["purple-kane","green-maui","yellow-maui"]],"wilds":[]}', '\x2ca5da28c48880b266b51c334084b9d0db739e6e85b73b755544edcdd11688d5'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 5, '2026-12-30 04:10:12.926+00', 'turn_started', '{"seat":0,"turn":1}', '\xb1ab631bcae317a525be4129c09e9d0ee21d2a4c064ba4698cda23631d57e154'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 6, '2026-12-30 04:10:12.935+00', 'card_drawn', '{"by":"player","card":"any-any","from":"deck","seat":0}', '\xfead79e93834752d447c2619051b8bfc9f55a04ff6110a630aa5fe05daec5ec0'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 7, '2026-12-30 04:10:12.943+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x8b9d768411ca870af6d530bf2dc48e4ff244b1c6f136fa61a3b0110e11609b06'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 8, '2026-12-30 04:10:12.943+00', 'turn_started', '{"seat":1,"turn":2}', '\x95307193c3c300ed2767c5b86d15cd6ff423c08fc9e03b8ed23a386d32589875'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 9, '2026-12-30 04:10:12.952+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":1}', '\x85df39d42fdf3c4f1e4c49c641714097553d3e3f329a4c1772e11f7cf4d56cea'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 10, '2026-12-30 04:10:12.966+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xe43fafb994ed3f1f585a0610b09402491c11d38c43ccafb910d7d4104d0451b0'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 11, '2026-12-30 04:10:12.966+00', 'turn_started', '{"seat":0,"turn":3}', '\x65f6162850c342c062cdf73253b99bff5b2efec719a2a6b1fe0ee088fdb5b4e0'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 1, '2026-12-30 04:10:12.979+00', 'game_created', '{"commitment":"7b9ec103c6ede2cf064deecc241f55f6fc2f1b486658a0a8fadc1bde529dadbc","game_id":"e73cd747-5d49-4f67-a9dc-e2341c36719f","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x9e8072726f792467c121c4a4952a20515017bdc92459dc39b1b6420064765efd'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 2, '2026-12-30 04:10:12.979+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\x08b80bc4102b9910c86e7ac019db7d4c91b9692343aea0fd3195973bdfd0c0d0'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 3, '2026-12-30 04:10:12.991+00', 'player_joined', '{"bot":null,"entropy":"83bfe8b5d8614de58b3bbe97d5844181","player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","seat":1}', '\x3f6db27cb08b22604ece818bec3834c92ad53294a8bbcd3f643f8cbe6553c87e'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 2, '2026-12-30 04:10:27.401+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":0}', '\x522ee7f96cb86ec6bfd7eebd186cbf300ab608288fe2727753557a6f17885de3'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 3, '2026-12-30 04:10:27.419+00', 'player_joined', '{"bot":null,"entropy":"8f9a9214deca4381b2bf3eecd0214b46","player_id":"e3a2dd50-f7c9-482d-8f6c-412483c630a9","seat":1}', '\x480ad343d26bc22cc133828fc9606da251ea723f1e5af4e562292fa989b23ecd'),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 2, '2026-12-30 04:10:27.685+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"f6375104-61ed-4eb9-8cca-7b532b43e590","seat":0}', '\xd01e2ce151f18cf40b66fa4a090e80487a236d296c93e366dfc721e48c8e9658'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 4, '2026-12-30 04:10:12.991+00', 'cards_dealt', '{"deck":["green-any","red-ku","purple-ku","purple-laka","red-any","blue-lono","yellow-lono","red-maui","blue-maui","green-lono","yellow-maui","yellow-lono","any-kane","blue-lono","purple-laka","red-ku","green-maui","green-ku","blue-maui","green-lono","purple-ku","green-maui","purple-maui","red-laka","blue-ku","any-ku","yellow-ku","yellow-maui","purple-kane","red-laka","blue-ku","blue-kane","blue-laka","blue-kane","any-any","red-lono","blue-any","purple-lono","green-laka","green-laka","green-maui","yellow-laka","purple-kane","purple-any","green-laka","yellow-kane","green-ku","purple-lono","yellow-lono","red-maui","red-kane","any-maui","green-lono","blue-kane","red-lono","blue-laka","blue-laka","blue-lono","blue-ku","yellow-laka","any-lono","yellow-any","purple-maui","yellow-ku","purple-laka","any-any","red-lono","yellow-laka","red-kane","red-ku","purple-lono","red-kane","green-kane","yellow-ku","yellow-maui","red-laka","blue-maui","purple-maui","red-maui","green-kane","any-laka"],"hands":[["purple-ku","yellow-kane","yellow-kane"],["purple-kane","green-ku","green-kane"]],"wilds":[]}', '\x30bbe74090e7f246a9095b0602bee3c433b9acb80b6cd3eb9220568ebe8face0'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 5, '2026-12-30 04:10:12.991+00', 'turn_started', '{"seat":0,"turn":1}', '\x22bd89f15a0845b5b020e317959fdd5a18f224fe3be652972d947ab1b73083da'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 10, '2026-12-30 04:10:27.023+00', 'clock_extended', '{"ms":12142}', '\x64f31160d46f36ac54f16a982c0c7b845835930287aeb1b21fc74b03471deab3'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 12, '2026-12-30 04:10:27.029+00', 'clock_extended', '{"ms":12085}', '\x9531654e7e26916017241bd39c95edbeec2c41e105940e9a69d88a47ed3e4b13'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 6, '2026-12-30 04:10:27.021+00', 'clock_extended', '{"ms":12060}', '\x9f3e438d0ddb8a9f348c9485c3a51c846280750f58141a71a4ea83fbbdfea1bf'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 7, '2026-12-30 04:10:27.021+00', 'card_drawn', '{"by":"player","card":"green-any","from":"deck","seat":0}', '\xff54a9c7408166f56fc2dd2b76e24354787cf46d3ef2ca408253cc4117df6c94'),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 6, '2026-12-30 04:10:27.022+00', 'clock_extended', '{"ms":12802}', '\x510e070cee6dd31fbdc36995715c80d2a1ceeaa47e05697d42a307a307d85918'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 60, '2026-12-30 04:10:27.022+00', 'clock_extended', '{"ms":12185}', '\x50d0a7a4e86ebf60ad14e730d2164051f9463aff986ffe525ca5410c67f439ee'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 1, '2026-12-30 04:10:27.096+00', 'stacking_game_created', '{"commitment":"da977d0ea36324fd682574a3cfef990ad6ed3ee820a06292bbe141bc5c0d52dc","game_id":"b1480b19-3ada-45de-96f0-d40a2cbc8726","rules_version":1,"setup":{"first_seat":0,"scorekeeper":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seats":2,"spinner_max":5,"tikis":30}}', '\x0b496df7351325fe1e8b6dc33f25ac8e21b3052a1f86b991748ebb3e1a43042c'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 2, '2026-12-30 04:10:27.104+00', 'spun', '{"seat":0,"shown":4,"target":4}', '\x892e3e1b75971cc2dab7b16ac57de5be82b47aa7ed23127a093d5a6bba2e881a'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 3, '2026-12-30 04:10:27.122+00', 'stack_reported', '{"fell":true,"seat":0,"stacked":1}', '\xd4cc15e4cd3b3cd6939076fcfc4608d85e75c52209789d4811a047593fd866a5'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 4, '2026-12-30 04:10:27.128+00', 'spun', '{"seat":1,"shown":3,"target":3}', '\x8e5b160c9c37947bf3efeaeca45dae7bb57f918877aa27dfda8017718296f1ce'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 5, '2026-12-30 04:10:27.148+00', 'stack_reported', '{"fell":true,"seat":1,"stacked":1}', '\x17755a5983e84217b3a1cd253f7ed770e2526a7ec1327aeb2070b9a04724a8b1'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 6, '2026-12-30 04:10:27.148+00', 'tiebreak_started', '{"round":2,"seats":[0,1]}', '\x3cd707a10409c90b66a3ab415a550166f7b19757e2f1abc809c550b6a0402941'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 7, '2026-12-30 04:10:27.162+00', 'spun', '{"seat":0,"shown":4,"target":4}', '\x619c159c1d57bda2a3f67a18e214cf6a505349dbbbeefe6b0d1b6d235717c550'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 8, '2026-12-30 04:10:27.172+00', 'stack_reported', '{"fell":true,"seat":0,"stacked":0}', '\x1fde92371987b2e55e83963153cd1a8cddaa3ca82b96cde5fb01514c9eaed567'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 9, '2026-12-30 04:10:27.186+00', 'spun', '{"seat":1,"shown":1,"target":1}', '\x831b4d061db10d4ebdae5c86257839e20a296b94ca108284d50736039411b681'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 10, '2026-12-30 04:10:27.191+00', 'stack_reported', '{"fell":false,"seat":1,"stacked":1}', '\x299636ff3a5a94ba752a2332da265b84c799e3298d3634691e3e5bc0acd2d093'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 11, '2026-12-30 04:10:27.191+00', 'stacking_game_finished', '{"winner":1}', '\xaa6f4edd8cedd560fd4541e92b9bb3dd73859085462f57cfb56bf2a1ecd76c95'),
	('494a154d-b4b3-41fc-b03e-fb52437ad49b', 1, '2026-12-30 04:10:27.198+00', 'stacking_game_created', '{"commitment":"e114d301bdedc67be9181509e34c00f470b5f555375e722c7f2714a608b0bdfe","game_id":"494a154d-b4b3-41fc-b03e-fb52437ad49b","rules_version":1,"setup":{"first_seat":0,"scorekeeper":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seats":2,"spinner_max":5,"tikis":30}}', '\x3b06225fcb32ba3a2554b997c2912a998415c07c6337b7c7aa606889f754991a'),
	('494a154d-b4b3-41fc-b03e-fb52437ad49b', 2, '2026-12-30 04:10:27.203+00', 'spun', '{"seat":0,"shown":2,"target":2}', '\xc70fbdaf69f4961789499591a305fe7be9407e58085a4841d9b3a9a256e244e3'),
	('494a154d-b4b3-41fc-b03e-fb52437ad49b', 3, '2026-12-30 04:10:27.208+00', 'stack_reported', '{"fell":true,"seat":0,"stacked":1}', '\x0d58ed11a0fdf4dc1349e12e2bcca04991fb6980c8d52bce266fdbfeae9d0f03'),
	('494a154d-b4b3-41fc-b03e-fb52437ad49b', 4, '2026-12-30 04:10:27.213+00', 'spun', '{"seat":1,"shown":1,"target":1}', '\x9b6b65d31c62eb67f6d587a5a864323ea6aebf6bb4f9f66f4de62d6d3296f747'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 1, '2026-12-30 04:10:27.231+00', 'game_created', '{"commitment":"738095ad188228c1341f340d2d13af5a33b9b9fa785974547dd1f554dd72fda8","game_id":"1bc21caf-946b-4cbe-9870-9550f7625d49","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xf18a295174b9b31f3284e5624fe018e5c8ab7ce00b74078d5e5b0d9ddc17ff4c'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 2, '2026-12-30 04:10:27.231+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","seat":0}', '\x751033f2c96d3e60f014e6ee2418f54cf37b824f998abfd87bb2bbae2b8c92d2'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 3, '2026-12-30 04:10:27.243+00', 'player_joined', '{"bot":null,"entropy":"39ac8fe6736e4eacb5fd6d18ffb14b8a","player_id":"1489c545-e48c-4902-8df3-08abf580cfdc","seat":1}', '\x3682fd99dec9ffc014b6f47f53d2175d7c363dc2d006c423080d65781f35915f'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 4, '2026-12-30 04:10:27.295+00', 'player_left', '{"seat":1}', '\xdf63720909065422b0bde9d8d69ca31d2c58f5ab8308f7da1d514ceaf45eefdd'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 5, '2026-12-30 04:10:27.301+00', 'player_joined', '{"bot":null,"entropy":"cfe2366fc87847bd8a00fb82e684ff48","player_id":"6ef42082-daf4-4771-9c64-8e92430d9a3a","seat":1}', '\x8f21a2274aa5fc63bafd6ffdebc369253be41de10c0c0d37cdc046cb716cdd6d'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 6, '2026-12-30 04:10:27.309+00', 'player_joined', '{"bot":null,"entropy":"0fc8b5898d3246b3b92ae5a406906eeb","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":2}', '\x49e36a0f68ed0d5c64558fd4f171b424e4cbfe2334660c0f18c2fa82fc59c403'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 7, '2026-12-30 04:10:27.309+00', 'cards_dealt', '{"deck":["any-any","purple-maui","blue-kane","green-any","yellow-maui","purple-laka","green-kane","any-lono","green-lono","red-lono","red-kane","purple-ku","red-kane","yellow-laka","red-lono","yellow-ku","yellow-kane","red-maui","blue-laka","yellow-lono","purple-lono","purple-maui","green-kane","yellow-laka","purple-maui","green-maui","any-ku","blue-kane","yellow-any","blue-maui","purple-ku","any-laka","green-laka","red-laka","blue-laka","green-maui","blue-lono","red-kane","blue-maui","red-laka","green-maui","blue-lono","yellow-laka","purple-laka","green-kane","yellow-maui","blue-kane","red-lono","purple-kane","green-laka","blue-ku","purple-lono","purple-lono","green-ku","green-lono","yellow-ku","yellow-lono","red-any","any-maui","any-kane","red-maui","red-ku","blue-ku","green-lono","green-ku","yellow-kane","red-ku","green-laka","blue-lono","red-laka","blue-ku","green-ku","purple-ku","purple-kane","any-any","yellow-kane","yellow-lono","blue-any"],"hands":[["red-maui","blue-laka","red-ku"],["yellow-maui","purple-any","blue-maui"],["purple-kane","purple-laka","yellow-ku"]],"wilds":[]}', '\x47205839301f4a9c621ac8966ec091ca4018167ad9a3985559b0946a669e5bad'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 8, '2026-12-30 04:10:27.309+00', 'turn_started', '{"seat":0,"turn":1}', '\x5466ca4c356db391715e38b8a90749b80559a726b65622db4fb1a78b7a804e1c'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 1, '2026-12-30 04:10:27.401+00', 'game_created', '{"commitment":"076c300d04ad1c9fe67b3bce9a7bebc87819fd8772c49e039b2c99b8d88780db","game_id":"d76e3c1e-e7c6-4390-89cd-313dbd45dfa4","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":null},"rematch":null,"rules_version":1}', '\x5cb9119d788e4a7b519995d1d9cc59a6a3e3bb9ab2f31c7ad16a8725c6cd770b'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 4, '2026-12-30 04:10:27.419+00', 'cards_dealt', '{"deck":["purple-lono","yellow-ku","green-laka","blue-laka","yellow-ku","green-ku","purple-any","red-laka","yellow-maui","green-kane","yellow-kane","purple-ku","any-laka","yellow-any","red-kane","green-laka","purple-ku","blue-lono","green-maui","yellow-lono","purple-kane","red-ku","yellow-maui","purple-laka","any-ku","yellow-laka","purple-maui","green-kane","any-any","red-laka","red-maui","blue-any","yellow-kane","purple-maui","red-kane","purple-kane","purple-maui","green-lono","blue-laka","blue-ku","yellow-lono","red-lono","any-kane","red-ku","purple-laka","green-ku","yellow-lono","purple-ku","any-lono","green-lono","yellow-laka","blue-maui","green-lono","green-ku","blue-kane","green-laka","blue-maui","blue-laka","purple-lono","purple-laka","blue-kane","blue-maui","red-lono","yellow-laka","blue-ku","red-any","purple-kane","red-maui","red-lono","blue-lono","green-maui","red-kane","green-any","yellow-maui","red-ku","green-kane","blue-kane","green-maui","red-laka","any-maui","red-maui"],"hands":[["yellow-kane","blue-lono","any-any"],["blue-ku","purple-lono","yellow-ku"]],"wilds":[]}', '\x2f86d5ee4c5d780b26aa743491725e85d42ad0493ff49af735e85c2f5f5aeb4e'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 5, '2026-12-30 04:10:27.419+00', 'turn_started', '{"seat":0,"turn":1}', '\xf6a499ec292b1002676c0da20b59d96c61ee78622a4ceb113058757652dddeb2'),
	('271db366-9f1d-426d-a487-2144b4240056', 1, '2026-12-30 04:10:27.432+00', 'game_created', '{"commitment":"df1165bed01242e7fbd0f0fea3bc6e393c3e5c647e38d702d7bad657f225ed9d","game_id":"271db366-9f1d-426d-a487-2144b4240056","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":null},"rematch":null,"rules_version":1}', '\xf3fc0407e7f04605bce9bf06cc8a4c0d8bc8c5a9ac98dd8925feebafa9746fc5'),
	('271db366-9f1d-426d-a487-2144b4240056', 2, '2026-12-30 04:10:27.432+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":0}', '\x943d1474ff7cbac3e57f59bbc9b3a937cd75d49a836a5a8900b44e000cce6769'),
	('271db366-9f1d-426d-a487-2144b4240056', 3, '2026-12-30 04:10:27.444+00', 'player_joined', '{"bot":null,"entropy":"a40310f4d6864f8c9fdd3651d76a3e89","player_id":"e3a2dd50-f7c9-482d-8f6c-412483c630a9","seat":1}', '\x811c1e8f7f13b93b77f44cf87dff31aaa572e4cac15531f86e761a556e3062dc'),
	('271db366-9f1d-426d-a487-2144b4240056', 4, '2026-12-30 04:10:27.444+00', 'cards_dealt', '{"deck":["any-any","purple-kane","yellow-kane","purple-laka","blue-laka","yellow-ku","red-maui","any-laka","green-kane","green-kane","any-any","red-ku","red-ku","purple-kane","yellow-lono","yellow-laka","green-ku","blue-ku","green-ku","blue-lono","blue-maui","green-maui","green-ku","purple-maui","red-maui","yellow-lono","red-kane","purple-laka","any-kane","yellow-ku","green-maui","green-maui","purple-lono","blue-lono","red-laka","purple-maui","any-maui","yellow-maui","blue-kane","green-lono","blue-kane","blue-lono","any-ku","green-any","purple-any","blue-ku","yellow-kane","purple-laka","any-lono","purple-maui","purple-ku","green-laka","yellow-any","yellow-laka","blue-laka","yellow-kane","red-any","purple-ku","green-lono","yellow-ku","purple-lono","blue-kane","red-lono","yellow-maui","red-lono","green-kane","green-laka","red-lono","red-kane","purple-ku","blue-maui","yellow-maui","red-ku","green-lono","purple-lono","yellow-laka","blue-maui","red-maui","blue-ku","blue-laka","blue-any"],"hands":[["yellow-lono","red-kane","red-laka"],["purple-kane","green-laka","red-laka"]],"wilds":[]}', '\x31f4f7e6ae5e812bf9be616ca25c68d34b18acdf4f8b6234760f724465bd15b2'),
	('271db366-9f1d-426d-a487-2144b4240056', 5, '2026-12-30 04:10:27.444+00', 'turn_started', '{"seat":0,"turn":1}', '\x0cbd34af27b88b75a88ee7c0f9cbf1994e3ab33c5f09e8097c690a4d18b2a9bd'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 1, '2026-12-30 04:10:27.457+00', 'game_created', '{"commitment":"59842e93e6dee31922a5e2667625403b8de2ad03fe71359f4f08bf324ce7c7da","game_id":"68339e52-c3e5-44f2-aef2-e355baac93d5","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":null},"rematch":null,"rules_version":1}', '\xc50b44295a1ed14bd591766e4211cae5c833e320743a1ed8f73b6ff29cd0c1c0'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 2, '2026-12-30 04:10:27.457+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":0}', '\x0eeac2df61c9ce4884773b2d66bb7abae880fe08d0b5a16853957f86e7422c16'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 3, '2026-12-30 04:10:27.468+00', 'player_joined', '{"bot":null,"entropy":"c772f0c56f9c48218332ae2454540224","player_id":"e3a2dd50-f7c9-482d-8f6c-412483c630a9","seat":1}', '\x607588e0eb094f67620065d2709131fc52d13ab7599a456a9356a510c3a3aef2'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 4, '2026-12-30 04:10:27.468+00', 'cards_dealt', '{"deck":["blue-laka","purple-kane","purple-lono","yellow-lono","blue-lono","blue-kane","purple-maui","yellow-kane","any-kane","yellow-laka","yellow-maui","purple-kane","blue-maui","yellow-laka","yellow-laka","red-lono","blue-any","any-lono","red-maui","yellow-maui","yellow-lono","green-laka","red-kane","green-ku","red-maui","purple-laka","red-laka","green-ku","blue-ku","yellow-maui","green-maui","green-laka","yellow-kane","green-ku","green-lono","purple-ku","purple-kane","blue-laka","red-kane","yellow-lono","any-any","yellow-ku","blue-ku","purple-ku","any-laka","blue-kane","any-any","green-maui","green-lono","red-any","red-kane","red-maui","blue-laka","purple-ku","any-ku","purple-maui","green-lono","blue-ku","yellow-ku","purple-lono","purple-any","red-lono","blue-maui","green-kane","purple-laka","blue-lono","green-kane","red-laka","green-maui","green-laka","yellow-kane","blue-kane","red-ku","yellow-ku","red-laka","purple-laka","purple-maui","purple-lono","green-any","yellow-any","red-lono"],"hands":[["red-ku","blue-lono","blue-maui"],["red-ku","any-maui","green-kane"]],"wilds":[]}', '\x188f74a3ac91570d96b813721b60f0759996fae991023efefa8fac354e272b09'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 5, '2026-12-30 04:10:27.468+00', 'turn_started', '{"seat":0,"turn":1}', '\x40d621522c6e32be0f7bf2abf6d06beaa48624119c05c1b1672769e6a4a3665c'),
	('271db366-9f1d-426d-a487-2144b4240056', 6, '2026-12-30 04:10:27.488+00', 'stand_in_started', '{"bot":"easy","by":"player","seat":1}', '\x10042dfcb41705224e72682ec45da68e495cab34572694e6fe90642b51815dd6'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 6, '2026-12-30 04:10:27.513+00', 'stand_in_started', '{"bot":"normal","by":"player","seat":1}', '\x922c2c8a94bd05fbf5b2d54cab5f4afefb88fc788bc27fcad4032cbc0d983964'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 6, '2026-12-30 04:10:27.518+00', 'stand_in_started', '{"bot":"normal","by":"player","seat":1}', '\x04c0bbb369ce11f3b6a85d27f904c23a3a740d5afcb97ec0bf1052594ab7f468'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 7, '2026-12-30 04:10:27.589+00', 'stand_in_ended', '{"seat":1}', '\x82d160921e181433d2856aa1d5a844a659b8a85e17b278e18f3e4136691976fb'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 7, '2026-12-30 04:10:27.6+00', 'card_drawn', '{"by":"player","card":"purple-lono","from":"deck","seat":0}', '\x029edf857ab58b8c873130b1f76bb6665955c3b855003a0905f3c138cf0ab1c3'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 8, '2026-12-30 04:10:27.608+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x0c6a41d5f84f7dfd073a103c40cb77aafdced2003cf24b5b6ea81cb6995be7a6'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 9, '2026-12-30 04:10:27.608+00', 'turn_started', '{"seat":1,"turn":2}', '\x276ef7a86b8cf2ec9e76b7549491c2681e63818007ffca72cbc441c7518cc9ec'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 10, '2026-12-30 04:10:27.612+00', 'card_drawn', '{"by":"bot","card":"yellow-ku","from":"deck","seat":1}', '\x3cc574291a5acd8d23dbaa1fa168e42a9221c9e68d797e7b2379407b15f67720'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 11, '2026-12-30 04:10:27.615+00', 'card_played', '{"by":"bot","card":"yellow-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xce6568f49d1cc85a522583dedfb9003ba39ea25fc72cca62ed75d4e14a803acb'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 12, '2026-12-30 04:10:27.615+00', 'turn_started', '{"seat":0,"turn":3}', '\x5e5007f4aa0263f63a0d61e85860db457c04b7ea8d49fa3bbc64979f8d3f83b4'),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 1, '2026-12-30 04:10:27.685+00', 'game_created', '{"commitment":"02230eb9b5e4d1e9a0c397b288efa9e8ecf4fdaa6abc13592e81b0c376cf35dd","game_id":"33c7e22f-1107-400a-84fb-0f77761ccd16","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xdb7a44e4459b4464d757089516e6ad7f572da8a9a95f269c2003db2430ca3b50'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 10, '2026-12-30 04:10:28.259+00', 'turn_started', '{"seat":1,"turn":2}', '\xf20176bae5d8bde5134372455c0286479f984287e1e864cc44b5d60e2de3105f'),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 3, '2026-12-30 04:10:27.692+00', 'player_joined', '{"bot":null,"entropy":"02f607f084dc44f3b5c5dff4843f5f94","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":1}', '\xb8b652c376dfdef087118d8de6b298485d34e04a49434a55196098765f031090'),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 4, '2026-12-30 04:10:27.692+00', 'cards_dealt', '{"deck":["purple-ku","red-kane","red-ku","green-lono","red-kane","red-maui","any-any","blue-lono","red-maui","green-laka","yellow-laka","green-kane","purple-ku","purple-laka","red-kane","any-any","green-any","yellow-maui","blue-maui","red-lono","yellow-kane","red-laka","green-lono","blue-laka","green-laka","blue-ku","blue-kane","red-lono","green-ku","red-maui","purple-lono","yellow-kane","purple-kane","purple-laka","blue-kane","purple-maui","yellow-ku","purple-any","blue-any","yellow-ku","purple-kane","purple-maui","blue-kane","red-ku","any-lono","purple-lono","blue-laka","yellow-maui","any-laka","green-ku","yellow-lono","green-lono","blue-ku","red-laka","red-lono","yellow-lono","blue-ku","purple-kane","green-maui","blue-laka","green-maui","any-maui","any-kane","blue-maui","any-ku","purple-ku","yellow-kane","yellow-laka","green-kane","red-ku","green-ku","purple-lono","purple-laka","blue-maui","yellow-maui","green-laka","yellow-any","green-kane","yellow-lono","blue-lono","green-maui"],"hands":[["blue-lono","purple-maui","red-any"],["red-laka","yellow-laka","yellow-ku"]],"wilds":[]}', '\xf267796799b92ea7d8a91241f7ab634f92b1b1d979cb662433d35e4192218a72'),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 5, '2026-12-30 04:10:27.692+00', 'turn_started', '{"seat":0,"turn":1}', '\x9e07d1547deaa09d85b905a55339ce4e027e1f29b0ffacec153841f7f0bc5c5a'),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 6, '2026-12-30 04:10:27.705+00', 'time_given', '{"seat":1,"secs":259200,"to_seat":0}', '\xb277264bd76c860c8812d6c9c6ed20bb96b8008acb7fa619ca2a03390064c13a'),
	('906b9a43-a292-4473-873d-d6f70e381d10', 1, '2026-12-30 04:10:27.711+00', 'game_created', '{"commitment":"3bf29ecaedca225b23f181b00004585ec84fcce4f672371857ea67f1bb5e1521","game_id":"906b9a43-a292-4473-873d-d6f70e381d10","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x338abfba9fdb3bcf043e318d9e678c44cd555099258035d2ad5cdb35089612a9'),
	('906b9a43-a292-4473-873d-d6f70e381d10', 2, '2026-12-30 04:10:27.711+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":0}', '\x097cef8134f5f14aebe9cd4e2d459346cf46cf64a15c56daef8219096a24a245'),
	('906b9a43-a292-4473-873d-d6f70e381d10', 3, '2026-12-30 04:10:27.717+00', 'player_joined', '{"bot":null,"entropy":"cddf6f207b534d6cbbae0154f1349368","player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","seat":1}', '\x1a1e988f96615dc82711957c49dfe62bc77bcc708b3a28fae171e1d975e0a8b2'),
	('906b9a43-a292-4473-873d-d6f70e381d10', 4, '2026-12-30 04:10:27.717+00', 'cards_dealt', '{"deck":["green-maui","blue-maui","purple-lono","purple-laka","red-maui","green-lono","blue-any","yellow-maui","yellow-lono","blue-kane","red-ku","yellow-lono","blue-lono","purple-maui","yellow-maui","green-laka","green-ku","blue-maui","purple-ku","purple-kane","purple-lono","blue-lono","red-kane","green-any","yellow-kane","blue-laka","yellow-lono","green-kane","green-lono","yellow-laka","yellow-kane","purple-any","red-ku","purple-maui","purple-kane","green-maui","purple-lono","red-any","green-laka","any-maui","yellow-ku","any-lono","any-any","red-maui","blue-lono","any-any","green-maui","blue-kane","yellow-maui","green-ku","purple-laka","red-lono","red-kane","purple-ku","red-lono","red-maui","yellow-any","yellow-ku","purple-laka","any-laka","purple-ku","red-kane","red-laka","blue-laka","red-lono","red-ku","blue-laka","red-laka","yellow-ku","purple-kane","blue-kane","blue-maui","blue-ku","yellow-laka","green-lono","any-ku","blue-ku","green-ku","blue-ku","yellow-kane","green-kane"],"hands":[["green-laka","yellow-laka","purple-maui"],["red-laka","green-kane","any-kane"]],"wilds":[]}', '\x6a62c5e9bb90008f8c48da45460228fbf55e86cfaae02bb77706af915eaed35b'),
	('906b9a43-a292-4473-873d-d6f70e381d10', 5, '2026-12-30 04:10:27.717+00', 'turn_started', '{"seat":0,"turn":1}', '\x88f31282dca4b98ca9ef691ae086551156f907d68e6ff676ead912824117b659'),
	('592d36b3-a70e-4f37-b52b-c9e79e3c1d64', 1, '2026-12-30 04:10:28.044+00', 'game_created', '{"commitment":"d3f7ca1cf8b62e48309bcfc2457af77e1b6514816c156423f2cf2393ee16d555","game_id":"592d36b3-a70e-4f37-b52b-c9e79e3c1d64","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":5,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xd411685c279e8447b47b9d6abbc8ba75e004bc4d69a87a05b7cddda5482dd509'),
	('592d36b3-a70e-4f37-b52b-c9e79e3c1d64', 2, '2026-12-30 04:10:28.044+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","seat":0}', '\xfc0056055d2539003a245eb85f0c1e8c615bc01ee3ef99a91ea6a22a24fc8d0b'),
	('592d36b3-a70e-4f37-b52b-c9e79e3c1d64', 3, '2026-12-30 04:10:28.21+00', 'player_joined', '{"bot":null,"entropy":"ee3e21883bfc423480c3f2c275a281fb","player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","seat":1}', '\xb56f7f3e37ffceebcb2b2de51f437ad7da2e67671021546a819757484815f5d1'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 1, '2026-12-30 04:10:28.223+00', 'game_created', '{"commitment":"94456df46b57ff617e11cd94e82ff217bbdad29ae270f2aa2a67ebb44abfeac3","game_id":"4b82ad0c-423e-45c4-a22b-752c59acc72c","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":4,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xf99ca2054672ec03859960ec6fcc77aac04bc6acfd728881e0edad5fb38c842e'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 2, '2026-12-30 04:10:28.223+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","seat":0}', '\x410f9995b5e62240d307b2227aa3df51c7aa3ff3095ba2a0e6f8a4fefdd0614c'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 3, '2026-12-30 04:10:28.229+00', 'player_joined', '{"bot":null,"entropy":"33d11b21b35b469499e0f197aa83368e","player_id":"6ef42082-daf4-4771-9c64-8e92430d9a3a","seat":1}', '\x82d5a5b8aa68ec9ec40d4be60598d1aa74ad5b22985d6e6e2ea768ffb24b4ed8'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 4, '2026-12-30 04:10:28.235+00', 'player_joined', '{"bot":null,"entropy":"c5c7a0a5884f48e1bfb83cc892dac621","player_id":"0ab8aeeb-710f-4deb-ac2e-e27014eae3e5","seat":2}', '\x772f60dc31f763f132a2ea6b65c8ab51c85d5b34d83c042c511d345d0677193e'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 5, '2026-12-30 04:10:28.243+00', 'player_joined', '{"bot":null,"entropy":"51496f8aa33c43d59c99d23f96990a70","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":3}', '\x02f9216ed0a7b672fa5768fdcbdb82fd03aacc75aa2a1b0aac1968658d3816bf'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 6, '2026-12-30 04:10:28.243+00', 'cards_dealt', '{"deck":["purple-maui","red-ku","blue-ku","green-ku","red-laka","purple-ku","green-maui","purple-lono","red-lono","yellow-lono","yellow-ku","yellow-maui","any-laka","green-ku","red-kane","blue-kane","yellow-any","red-maui","purple-laka","yellow-kane","blue-any","purple-lono","green-ku","red-ku","yellow-maui","blue-lono","any-lono","blue-maui","blue-ku","any-ku","yellow-ku","red-maui","blue-kane","red-laka","red-ku","green-lono","any-any","blue-maui","any-maui","green-kane","purple-kane","purple-maui","blue-laka","purple-kane","green-lono","blue-kane","blue-laka","blue-lono","green-lono","red-any","yellow-kane","blue-maui","purple-kane","purple-ku","red-kane","red-kane","yellow-maui","blue-lono","purple-any","blue-laka","purple-laka","yellow-laka","yellow-ku","green-laka","yellow-laka","green-any","red-lono","red-maui","red-lono","purple-laka","green-kane","any-kane","green-maui","yellow-lono","red-laka"],"hands":[["green-maui","purple-ku","blue-ku"],["green-laka","any-any","yellow-kane"],["green-kane","yellow-laka","purple-lono"],["purple-maui","yellow-lono","green-laka"]],"wilds":[]}', '\xce274c6f93817481a64c5920d7f83d785f222cb90ccd56739d47452d76a9cbaf'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 7, '2026-12-30 04:10:28.243+00', 'turn_started', '{"seat":0,"turn":1}', '\x02ecd7f4a84dc02e3d3b3d6579720a752392472224d451c48d3f312f509ca9cb'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 8, '2026-12-30 04:10:28.253+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":0}', '\x73117150b120c84a6fe878bec951338db1f1a7ab8d8cd310f4028b27f64cbc8e'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 9, '2026-12-30 04:10:28.259+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x145a137dacbcc46464431ff3bd32ce710adc1f7fa28155707fb88fcb66d36db2'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 11, '2026-12-30 04:10:28.271+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":1}', '\x9d6b30abf9dddfc6e69c528c11e3b31eb9dbbad85edba84512126d4d5efd01d7'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 12, '2026-12-30 04:10:28.282+00', 'card_played', '{"by":"player","card":"any-any","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x9bd3ec92d63123cd9228121407960a838561cb7bf6cc14ec70aa384fc5119fff'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 13, '2026-12-30 04:10:28.282+00', 'turn_started', '{"seat":2,"turn":3}', '\x8cbd58974c1592e398db482d11e2fc332e31b7c2dcec6ab3e6ed4d4886072644'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 14, '2026-12-30 04:10:28.296+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":2}', '\x60a01ee714961e99b4bbc04ac46fcc5209f07b795df447cf2121422307a2a7bb'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 15, '2026-12-30 04:10:28.309+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xdf35a76554fea77ae8aec23f6011a804624c3464112a7158f1e8c270582ef9aa'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 16, '2026-12-30 04:10:28.309+00', 'turn_started', '{"seat":3,"turn":4}', '\xb03eef87cc05e3eb1dbefc2e320a1bb5a8e45d7cecda096f85f3e9b0f861da1f'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 17, '2026-12-30 04:10:28.325+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":3}', '\x283e9ca5c7648c40befd253dc2803dfc6e0a84f886c28ef01b3fb43e11e1a369'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 18, '2026-12-30 04:10:28.34+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":null,"seat":3,"to_seat":3}', '\x949aa5be31fed19bd378735cf7cf809e90b194e8b14e1afe50b2cb85f13f1f82'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 19, '2026-12-30 04:10:28.34+00', 'turn_started', '{"seat":0,"turn":5}', '\xaaf30aa85b24373605accbb931143e79b8f6c60b6a5a83586b7e4b19cf8533be'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 20, '2026-12-30 04:10:28.352+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":0}', '\xc4833890fecb7764b58297132e59e55251b2180e9ef241f46a4c51c48002c322'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 21, '2026-12-30 04:10:28.366+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xfd32d2e07bc61c295fe0c969f9f8317d8ae0a251465c4dd25ca541d444c2a513'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 22, '2026-12-30 04:10:28.366+00', 'turn_started', '{"seat":1,"turn":6}', '\x68397329451e49b398084955b740ef072f3eb3107f6666991e837358e63a27d1'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 23, '2026-12-30 04:10:28.382+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":1}', '\xd91f29a18b024e97397fa8fb902664c603b811762f13b97a917b9a6740bd608c'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 24, '2026-12-30 04:10:28.393+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x18f6d046392478bc7c907d035e8d20bc88a32a1a294538bc1006466c531617f1'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 25, '2026-12-30 04:10:28.393+00', 'turn_started', '{"seat":2,"turn":7}', '\x988e5cd7382830c3a50fc8b50ca0a8aa98a9f256fd0c99a46abd73a3f37b0391'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 26, '2026-12-30 04:10:28.43+00', 'card_drawn', '{"by":"player","card":"green-maui","from":"deck","seat":2}', '\x84201a6331dbe5a9c04a4b47c4329403ef0597df9e1b0da330cb02a49b41d2e2'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 27, '2026-12-30 04:10:28.472+00', 'card_played', '{"by":"player","card":"green-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xaa2dad1a3d4fa1e5e43bf4a629897a449298460faaebf422ecf578ddf72c1389'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 28, '2026-12-30 04:10:28.472+00', 'turn_started', '{"seat":3,"turn":8}', '\x2dd4081d41372f682393cabd22c399a976fcd50ab59ef7a71fe3ba55d8afd781'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 29, '2026-12-30 04:10:28.508+00', 'card_drawn', '{"by":"player","card":"purple-lono","from":"deck","seat":3}', '\x1c8ab7c3954dde931e40b32a393e280ba94a63179105278a540b65fa818408d4'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 30, '2026-12-30 04:10:28.535+00', 'card_played', '{"by":"player","card":"green-laka","free_on_turn":null,"replaced":null,"seat":3,"to_seat":3}', '\x3f181e61b3e63bd724d5c19a4032a24a0d17d053e8dd721ce4aa3d9b26f4bbae'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 31, '2026-12-30 04:10:28.535+00', 'turn_started', '{"seat":0,"turn":9}', '\x50362e83c7167dc6d55782377d28a0e5cb17f9cd83734b84cab132031249976f'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 32, '2026-12-30 04:10:28.543+00', 'card_drawn', '{"by":"player","card":"red-lono","from":"deck","seat":0}', '\xeb5b386aadf75d7d0da8ae022f16b1ed64d9c1eb5ae75dc5c96a919d06b786ca'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 33, '2026-12-30 04:10:28.549+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xd3d2f2df6f7a63ccbb46312269aeeddf488c60a96345323fceb2ffeb3d6e0980'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 34, '2026-12-30 04:10:28.549+00', 'turn_started', '{"seat":1,"turn":10}', '\xacb18a93ec251fc1b30156cac95d43a536a3b879a74cd28237f42c1aebfd4dbc'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 35, '2026-12-30 04:10:28.56+00', 'card_drawn', '{"by":"player","card":"yellow-lono","from":"deck","seat":1}', '\x12d317e64f1ed26aa9e08c20017cb04108fafa3a6e3ec1954973e3c1399daa33'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 36, '2026-12-30 04:10:28.571+00', 'card_played', '{"by":"player","card":"green-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x20446d8c73c98b4d011bebd1067d88a5828c8bbce94891cd409b305fa8180c96'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 37, '2026-12-30 04:10:28.571+00', 'game_finished', '{"reason":"max_turns","winner":null}', '\x2802ae2f68f6a625e74dbac37c7b8539c2ade5888fcad7997a77f638b4ed852d'),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', 1, '2026-12-30 04:10:28.852+00', 'game_created', '{"commitment":"d79380f193861fcebcf6ce530a9be9172582d28d20762ed78bbcd3fc2e3a5529","game_id":"e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":4,"slap_window_secs":0,"turn_secs":259200},"rematch":{"of":"4b82ad0c-423e-45c4-a22b-752c59acc72c","winner":null},"rules_version":1}', '\x5289d7c97d103491707580b35176e969593aabb5ead90b679bb50f5d5fb90f2b'),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', 2, '2026-12-30 04:10:28.852+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","seat":0}', '\x8b56e2fb9aeca33e3500a9cb82c630bc894bb8156afba81b668b89db9f1a3e68'),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', 3, '2026-12-30 04:10:29.321+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"0ab8aeeb-710f-4deb-ac2e-e27014eae3e5","seat":1}', '\xbaa0cccf652a021c016cfad56db91264ebaf49b10612c9bf30afbd4d69095c31'),
	('d9014592-2791-4ccb-a5f5-43992cf38d7f', 1, '2026-12-30 04:10:29.339+00', 'game_created', '{"commitment":"d9ddcb9f5961eafdf99d004e8d9262c4e79073db7b09298dc556f0454c0dc54b","game_id":"d9014592-2791-4ccb-a5f5-43992cf38d7f","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xb8238199157fd164ab6bcf508646ce3c65b2d1cc18b627268ed40fa2cbcdb699'),
	('d9014592-2791-4ccb-a5f5-43992cf38d7f', 2, '2026-12-30 04:10:29.339+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","seat":0}', '\xe32436eb8d8adbc5b71f45cc53abe433bb873a9e3c260d9995e9aa1bee34949c'),
	('d9014592-2791-4ccb-a5f5-43992cf38d7f', 3, '2026-12-30 04:10:30.13+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":1}', '\x98ce39d2a15d4452202bb36586ad672238f7c91605ad82e4c15d9325dde4dd4e'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 1, '2026-12-30 04:10:30.578+00', 'game_created', '{"commitment":"0776923994211fb6ac82be7d68999eec8cd39574490a0c9d4477f1f2fef12d27","game_id":"dcee8dfa-2d51-4248-8f71-963b8b41d8dd","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xf60503fbf1fd1d2c31f25af0c975c9f1baf9c92bb8452cd4296b67325e1a0f4e'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 2, '2026-12-30 04:10:30.578+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6ef42082-daf4-4771-9c64-8e92430d9a3a","seat":0}', '\x7bcd6e41d6fd2caeb01c075318714dcf8c1d192298440e46c64c98039d071fc4'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 3, '2026-12-30 04:10:30.587+00', 'player_joined', '{"bot":null,"entropy":"b4736f0eaaa545fbbd9612bcc9c1b170","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":1}', '\x4d743a1a4340f2360ede5d1810ca681b0e23ffc17943d88a8dd63a93fd4b2329'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 1, '2026-12-30 04:10:36.453+00', 'game_created', '{"commitment":"f5bfb9642e70b7f7f83d0c60f5fce6958137c18ad10a9876c16b36f763ff0a2f","game_id":"bf7a47cb-e645-4edd-b817-b4f334255cad","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":2}', '\x5689b780535a0c3ae1182fce05a08b075503d806048afc5103bb046a89395b5d'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 24, '2026-12-30 04:10:36.771+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":0}', '\x5d7a3843c76b767662041ac3a6f6bea8c165e58d21cf5f63f13964db5ac6a88c'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 25, '2026-12-30 04:10:36.795+00', 'card_played', '{"by":"player","card":"blue-maui","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x4fc47516bcdcd0608ce600deed71a96faca13f5b2deb71be06b367cae66ecb1d'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 4, '2026-12-30 04:10:30.587+00', 'cards_dealt', '{"deck":["red-laka","yellow-laka","blue-lono","blue-ku","yellow-any","purple-kane","blue-maui","red-lono","red-kane","blue-maui","purple-kane","purple-lono","green-any","red-any","red-laka","green-lono","blue-kane","blue-kane","yellow-maui","yellow-kane","yellow-kane","purple-maui","purple-laka","red-lono","red-kane","any-lono","purple-laka","green-maui","purple-laka","red-ku","any-maui","red-maui","yellow-ku","green-ku","green-maui","yellow-lono","any-ku","green-laka","green-kane","any-kane","any-any","green-lono","purple-maui","blue-maui","red-ku","red-laka","blue-laka","yellow-maui","green-kane","green-ku","yellow-laka","blue-laka","yellow-kane","yellow-laka","any-laka","blue-lono","yellow-ku","green-laka","green-laka","any-any","purple-any","yellow-maui","blue-kane","purple-ku","yellow-lono","green-maui","purple-kane","red-ku","purple-lono","red-maui","yellow-lono","blue-any","green-ku","green-kane","blue-lono","blue-laka","purple-ku","yellow-ku","purple-lono","purple-maui","red-maui"],"hands":[["red-kane","green-lono","purple-ku"],["red-lono","blue-ku","blue-ku"]],"wilds":[]}', '\x0a762b35e7c5e34feb83a7b813919bd16f277f07b57c6d89df4ed4d6597090a1'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 5, '2026-12-30 04:10:30.587+00', 'turn_started', '{"seat":0,"turn":1}', '\x2605303ae7e71dbd5ece626260d6368f6e353b0c6502f4aafa8be24c7f4df0ae'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 6, '2026-12-30 04:10:31.23+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":0}', '\x872236fb8bd140cf4bc3e884c0568e7ce2b18d6a38dd633c8d3a3d942e265807'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 1, '2026-12-30 04:10:31.241+00', 'game_created', '{"commitment":"45665caaa5a25bad00f0994f88cce3b5e0e41c86a44ee05bed6313206d6f1a31","game_id":"df14e89a-1ec2-46c8-a261-079ba8a564b2","options":{"early_attacks":false,"first_seat":1,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"stand_in","public":false,"reserve_secs":0,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":3},"rematch":null,"rules_version":1}', '\xe77872f30afd94fcbcfd20d8191a533709d3ee389cce3b33e15fea0474e4dff2'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 2, '2026-12-30 04:10:31.241+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":0}', '\xc54486c1b1b803addba358babb8d23c2e356fdefcf3c4f8dedfb9ac9cdccc057'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 3, '2026-12-30 04:10:31.25+00', 'player_joined', '{"bot":null,"entropy":"defc71e130574e068215a1c3d23e76a6","player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","seat":1}', '\x6e139f785da685b6fdadc3083b5db047b3c8f40c48a7beee3e5e3c4ba339e811'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 4, '2026-12-30 04:10:31.25+00', 'cards_dealt', '{"deck":["yellow-maui","yellow-ku","any-ku","blue-ku","red-kane","any-laka","red-any","yellow-lono","yellow-laka","yellow-ku","purple-lono","green-laka","green-ku","red-ku","blue-maui","yellow-maui","yellow-kane","purple-laka","purple-laka","yellow-ku","purple-kane","red-laka","blue-any","green-laka","blue-laka","any-any","yellow-kane","yellow-maui","red-ku","blue-maui","purple-kane","blue-kane","yellow-laka","green-kane","red-kane","purple-laka","blue-kane","green-maui","any-kane","green-ku","red-maui","green-kane","green-lono","green-maui","purple-maui","red-ku","red-lono","purple-ku","blue-ku","yellow-any","purple-maui","purple-ku","green-maui","blue-kane","red-lono","green-kane","green-lono","red-maui","blue-maui","purple-maui","purple-lono","any-any","blue-lono","green-any","purple-kane","purple-any","yellow-lono","yellow-laka","red-laka","blue-laka","any-maui","green-ku","red-laka","green-lono","blue-lono","blue-laka","blue-ku","red-lono","yellow-kane","any-lono","blue-lono"],"hands":[["yellow-lono","red-kane","purple-lono"],["red-maui","green-laka","purple-ku"]],"wilds":[]}', '\x63ffda65e08d9e7d29bc70eaba3493deb43aeb3c3196910722a2085b0c933837'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 5, '2026-12-30 04:10:31.25+00', 'turn_started', '{"seat":1,"turn":1}', '\xe6bcf49e38749010e88338b99a759cffe14631d8a4f2cfcab0ed6e17448deab3'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 6, '2026-12-30 04:10:31.26+00', 'time_given', '{"seat":1,"secs":604800,"to_seat":0}', '\x32b40f05badd0060a23d5831547d4217fe13d3a1fc5c5072f9fecfd134cbbc2e'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 7, '2026-12-30 04:10:34.271+00', 'turn_timed_out', '{"seat":1}', '\xa5acef8a493278d5f7d76b136bcad59c209554fb0a7a51dd3941f4763e15b505'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 8, '2026-12-30 04:10:34.271+00', 'stand_in_started', '{"bot":"normal","by":"timeout","seat":1}', '\xc8ebd600e9930c74638c7cb1f490b61eec9162835177b31a5293836885ddabfd'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 9, '2026-12-30 04:10:34.277+00', 'card_drawn', '{"by":"bot","card":"yellow-maui","from":"deck","seat":1}', '\x60878d12890b755f5bb3db88ff152b41d8b7e516139e08e2c9c5736ed426adb5'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 10, '2026-12-30 04:10:34.28+00', 'card_played', '{"by":"bot","card":"yellow-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x1ba41f15cf88ab6d6e7d926a8298b662d1d935eeb7825c1d766d8dc99d6e9241'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 11, '2026-12-30 04:10:34.28+00', 'turn_started', '{"seat":0,"turn":2}', '\xa97d95f9e901aa7bdd205e9bb40a33f09830ea897698a75752480ff1c87744a6'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 1, '2026-12-30 04:10:34.308+00', 'game_created', '{"commitment":"148b34f781174af6e9d65b8b0f0bc004b596290627661d21076b7c81f85d3303","game_id":"6a3e7886-391f-4f96-8cae-c7da9508f085","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x06dd6d9b07fc426e794fb9713f6799a17dcd582a9dea39400f9584c5f7b829b4'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 2, '2026-12-30 04:10:34.308+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"d1b09687-302f-484d-b75d-d820b9f32310","seat":0}', '\xf35d2bce9f5bb073a163e39149b4d8c6e15d4cae748d3356e01aa9e9a252333d'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 3, '2026-12-30 04:10:34.317+00', 'player_joined', '{"bot":null,"entropy":"9b0514cc7b814016aba0ec158c068b3d","player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","seat":1}', '\x6fb02001b7b3612ce1d1ee939c76d1bd3d4489548f311525863db3e10b3fbe61'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 4, '2026-12-30 04:10:34.317+00', 'cards_dealt', '{"deck":["any-any","purple-ku","any-ku","purple-maui","blue-lono","red-lono","purple-laka","purple-lono","yellow-lono","red-any","purple-any","any-laka","yellow-ku","purple-maui","red-kane","green-laka","yellow-laka","green-ku","blue-kane","red-maui","blue-kane","green-laka","blue-laka","yellow-maui","green-kane","green-maui","yellow-ku","purple-maui","yellow-any","purple-kane","purple-lono","purple-kane","red-lono","green-maui","red-maui","blue-maui","red-kane","red-ku","red-ku","green-maui","yellow-maui","blue-maui","blue-ku","purple-ku","green-any","any-maui","green-laka","purple-kane","any-any","blue-ku","any-lono","yellow-laka","yellow-lono","blue-kane","blue-ku","green-lono","yellow-maui","green-ku","green-kane","blue-maui","yellow-kane","yellow-kane","green-ku","purple-ku","green-kane","yellow-lono","red-kane","purple-laka","blue-lono","blue-laka","green-lono","yellow-kane","blue-laka","green-lono","blue-any","red-laka","yellow-ku","red-ku","yellow-laka","red-maui","red-lono"],"hands":[["purple-laka","red-laka","blue-lono"],["red-laka","any-kane","purple-lono"]],"wilds":[]}', '\xcb882e5d33b5e87995774e2b1405714b75b2fcda7779d9a7336c3c049cc37ec7'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 5, '2026-12-30 04:10:34.317+00', 'turn_started', '{"seat":0,"turn":1}', '\x45882ba100c2af2ae1212cf911fb8f7c6fc3ad9e765fd0a2310ad4d11aa1eea5'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 6, '2026-12-30 04:10:34.342+00', 'seat_handed_over', '{"player_id":"0ab8aeeb-710f-4deb-ac2e-e27014eae3e5","seat":1}', '\x1745c7dce867dc9328a3abf42e30be26c4186aaf96b1ba671fe8ae306daadfb9'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 1, '2026-12-30 04:10:36.453+00', 'game_created', '{"commitment":"b6cddf15aff41efa3a023ce98cb5d6f54f3038050707ec3188ab1a1a30d52849","game_id":"81bdb721-d025-471a-8336-b1a53d3bc1f5","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":2}', '\xbcb7cd86da1a5beeab48b811d7139bee42dcbeaeebe98f7758988a4775f7724e'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 2, '2026-12-30 04:10:36.585+00', 'player_joined', '{"bot":null,"entropy":"19a9060c5709403a86e2db7bc8be0b7c","player_id":"7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286","seat":0}', '\xbc8f65db721afaaab977a52f696c79e4f238bacb4f5b115b02ac56a3537cff48'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 3, '2026-12-30 04:10:36.593+00', 'player_joined', '{"bot":null,"entropy":"a14767b5f41944878f83d7658b9cc73b","player_id":"c9046f4c-c025-4835-bbf7-1f97ab779af8","seat":1}', '\x99b8ff0aacf9a65efe49a192254c015a00a1b0d3a7614e0210c38674dc7e6452'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 1, '2026-12-30 04:10:36.453+00', 'game_created', '{"commitment":"b72d2794b0d63426c9dce090c6ae5b0f22d647541a1adf904abbb564a8d70c63","game_id":"0ba18101-7035-403c-9db5-8b3f34f227f6","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":2}', '\x1b578b00310bb0ee4bcef1d203bd64330c4ff21237c75efaf42a5ac88bcc4f90'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 4, '2026-12-30 04:10:36.593+00', 'cards_dealt', '{"deck":["blue-maui","green-laka","blue-lono","red-maui","purple-maui","any-laka","blue-maui","green-ku","yellow-ku","green-laka","red-lono","green-kane","purple-kane","purple-any","green-maui","yellow-lono","red-laka","yellow-any","blue-kane","yellow-maui","blue-ku","blue-any","red-maui","purple-lono","green-kane","any-ku","purple-laka","green-maui","red-any","yellow-maui","blue-ku","purple-ku","any-any","purple-lono","blue-maui","purple-laka","blue-laka","any-any","red-laka","green-lono","blue-lono","purple-laka","green-maui","green-kane","yellow-maui","blue-laka","red-kane","any-kane","red-kane","any-maui","green-lono","green-laka","purple-ku","red-ku","red-ku","purple-kane","any-lono","yellow-kane","yellow-kane","purple-maui","red-kane","blue-kane","green-ku","blue-ku","yellow-kane","yellow-lono","purple-ku","purple-lono","green-lono","yellow-lono","yellow-laka","green-ku","yellow-laka","purple-kane","red-lono","blue-kane","purple-maui","yellow-ku","blue-laka","yellow-laka","red-maui"],"hands":[["blue-lono","red-lono","yellow-ku"],["green-any","red-ku","red-laka"]],"wilds":[]}', '\xaa07323bfbcbb679d9f3352aa1efe1619586dfb5a569e62ae4e7dd37ba5e71f9'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 5, '2026-12-30 04:10:36.593+00', 'turn_started', '{"seat":0,"turn":1}', '\xc0e1bcbd88b0cf49e21b9386a4eaf7f38c6fd613efaa6a4fc7af3cab8a75af30'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 2, '2026-12-30 04:10:36.603+00', 'player_joined', '{"bot":null,"entropy":"8d0b72c3b472456da3acaa5a7414a8fc","player_id":"fc134053-7549-4462-82f8-9e5d22379d6c","seat":0}', '\xfcbf965ea26ec5b4792803a73ac013fce46b62b20605925fdcae1d6ef633a944'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 3, '2026-12-30 04:10:36.609+00', 'player_joined', '{"bot":null,"entropy":"f8ad6b95a8f8480ba4aef086be65f4c9","player_id":"832f80b1-6c50-4f7d-bc4f-9774edf6e40e","seat":1}', '\xd8f2eae002357e6af6af98aa3c2f92a4ca3f351129e1eec879ae302736c37211'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 4, '2026-12-30 04:10:36.609+00', 'cards_dealt', '{"deck":["yellow-ku","blue-maui","purple-any","blue-maui","green-maui","yellow-kane","red-lono","green-maui","yellow-maui","blue-lono","any-maui","blue-kane","purple-kane","any-any","purple-lono","blue-kane","blue-ku","green-kane","yellow-kane","red-maui","red-laka","blue-maui","green-laka","green-ku","purple-laka","purple-ku","purple-lono","yellow-ku","purple-kane","blue-lono","blue-kane","yellow-kane","yellow-maui","blue-lono","purple-ku","green-lono","purple-maui","purple-kane","green-lono","purple-maui","green-laka","any-any","yellow-lono","red-lono","blue-any","red-ku","green-maui","purple-lono","yellow-lono","red-maui","red-kane","yellow-ku","yellow-laka","yellow-laka","yellow-laka","any-kane","yellow-any","green-any","green-ku","green-kane","purple-laka","green-laka","red-kane","purple-laka","any-laka","any-lono","red-kane","blue-ku","red-any","blue-laka","red-ku","green-kane","yellow-maui","red-lono","green-lono","red-laka","red-maui","blue-ku","green-ku","purple-maui","blue-laka"],"hands":[["yellow-lono","blue-laka","red-laka"],["any-ku","red-ku","purple-ku"]],"wilds":[]}', '\x9e6414a8c8918155405a9613e861dbaa7a0b9f53b792a5ed2adc53f9eadec1e8'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 5, '2026-12-30 04:10:36.609+00', 'turn_started', '{"seat":0,"turn":1}', '\xab1ac8ad378aed90e9937ba372f4a88a43913d8a9b2dc10b4c88fb14e63c501a'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 2, '2026-12-30 04:10:36.62+00', 'player_joined', '{"bot":null,"entropy":"a6791b597d9e49d1aeabed619b944449","player_id":"3bfb27a7-0888-4ee4-b3cc-739499522cb9","seat":0}', '\xf9f9561acd469a66624b282478fd060cc3a5a2a52601728db0052de45f0d90da'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 3, '2026-12-30 04:10:36.627+00', 'player_joined', '{"bot":null,"entropy":"3f78e60911ce454ab182716000897642","player_id":"fa426cd0-8c7f-4386-a21f-904129355b86","seat":1}', '\x31ff99d5f103427c39c742fdd161f4165696831f5f10eae08b519374362403dc'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 4, '2026-12-30 04:10:36.634+00', 'player_joined', '{"bot":null,"entropy":"12064eac1536420ca9344f134fd34e28","player_id":"5a01f4ca-cf69-47a5-8318-41c074de0c53","seat":2}', '\x5757228d42eb00031d25f3018e40f7573330f1e81b7de6f79c2499d57045c954'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 5, '2026-12-30 04:10:36.634+00', 'cards_dealt', '{"deck":["green-maui","green-kane","any-any","blue-kane","any-lono","blue-lono","green-lono","purple-ku","any-ku","yellow-any","yellow-laka","blue-kane","blue-lono","green-maui","red-lono","green-laka","purple-ku","red-laka","yellow-lono","yellow-kane","green-kane","any-any","yellow-maui","blue-laka","yellow-laka","red-laka","any-maui","green-maui","any-laka","blue-laka","purple-kane","yellow-ku","green-ku","red-kane","green-ku","green-kane","blue-kane","yellow-ku","purple-lono","yellow-kane","blue-ku","purple-laka","green-laka","red-lono","purple-laka","purple-kane","red-ku","green-lono","blue-ku","purple-ku","yellow-maui","purple-kane","purple-lono","blue-laka","red-maui","purple-laka","blue-maui","yellow-kane","red-kane","blue-lono","any-kane","purple-maui","purple-maui","red-ku","red-any","red-laka","yellow-laka","purple-lono","yellow-maui","green-laka","purple-any","blue-any","red-ku","blue-maui","red-maui","green-ku","yellow-lono","red-lono"],"hands":[["blue-maui","red-maui","yellow-lono"],["purple-maui","green-lono","green-any"],["yellow-ku","red-kane","blue-ku"]],"wilds":[]}', '\x6dfb0f39acc551e1d579702a53e6f904c8195a5fe0ab8cdbc0ab047e045e4ef2'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 6, '2026-12-30 04:10:36.634+00', 'turn_started', '{"seat":0,"turn":1}', '\xc9b7d112e692821e688035c7a8badc9dd464aed6647d53fbc2044781f70e5450'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 6, '2026-12-30 04:10:36.646+00', 'card_drawn', '{"by":"player","card":"blue-maui","from":"deck","seat":0}', '\x40aedabd35e4418a3305db8e18d1e0c89d53e36819ea5b137de85f855f00e1c4'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 7, '2026-12-30 04:10:36.655+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x2525d3a2a4bf00d6171c428d20f693856f372b3cd329f5ac0bd0469f873b6e43'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 8, '2026-12-30 04:10:36.655+00', 'turn_started', '{"seat":1,"turn":2}', '\xb1ffe1caeb0e3c90cdc1b804acdd34b2be0231ca19ebad270b86e1156f604d48'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 9, '2026-12-30 04:10:36.673+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":1}', '\x90df2c7c1e3ee0f859dee11707feabb4c1613b2265707a60701c74670995593f'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 10, '2026-12-30 04:10:36.687+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xa87af1ae009a8d6c8d87741c23fb3b642d07d22a6302c94a3017a15b278d5119'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 11, '2026-12-30 04:10:36.687+00', 'turn_started', '{"seat":0,"turn":3}', '\xb6dc205aa27a8f855e8ba0f6868050d99c55921397225d0f6f14db064b36daf5'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 12, '2026-12-30 04:10:36.696+00', 'card_drawn', '{"by":"player","card":"blue-lono","from":"deck","seat":0}', '\x73eec93921ed6d21e1ea0002c23de1c7db934b7b75ab0803f0afbc9469bd4740'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 13, '2026-12-30 04:10:36.708+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xbcd946014401aac423d0766a0a9eccfe4289746bc0a212a3c396c5b4b6c1e642'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 14, '2026-12-30 04:10:36.708+00', 'turn_started', '{"seat":1,"turn":4}', '\x31e32e492c8640a045a7d5fd07d174f3223f8839ad0ea436e0fc96aa552e0759'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 15, '2026-12-30 04:10:36.719+00', 'card_drawn', '{"by":"player","card":"red-maui","from":"deck","seat":1}', '\x194c6c324f774d6cc34eb67ba7a1e7ef1ccd4bc4f32bc5f3e84cf66e1ce9d36a'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 16, '2026-12-30 04:10:36.729+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x828a4c8811310fd55b321f007ba5ce88a6f26916d6e2fb8bb4f080e2b571fea7'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 17, '2026-12-30 04:10:36.729+00', 'turn_started', '{"seat":0,"turn":5}', '\x604b1f1ab714159b816de863be6183d1b0bb7498f4b5d674858293e241f4308f'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 18, '2026-12-30 04:10:36.737+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":0}', '\x44c056893ff45399de45a44e27c6c87ffd9d9e62d31d69d30ea39c8f35eb2797'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 19, '2026-12-30 04:10:36.743+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x7eff664b63635f1e3d986b2db5739528b0fd96a9412eb1b4186d3f6633b3b0dd'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 20, '2026-12-30 04:10:36.743+00', 'turn_started', '{"seat":1,"turn":6}', '\xbe8ec5f53be6faf61b740bad250a17a94eb475b8333904117a6af79c919fbad9'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 21, '2026-12-30 04:10:36.753+00', 'card_drawn', '{"by":"player","card":"any-laka","from":"deck","seat":1}', '\xf3df09715b4502447d42539c3b260d72e0581b3a2e2e8102de04d446bd0505c1'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 22, '2026-12-30 04:10:36.762+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xb3170ebe53a7b89cfd7e1f5b482772d3105c7299418597a15b3b1c1a0a4425de'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 23, '2026-12-30 04:10:36.762+00', 'turn_started', '{"seat":0,"turn":7}', '\xf6e74c0811ab6a5ec70b2ea354ddfe283b89cb23e13775202472016e958d0acb'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 26, '2026-12-30 04:10:36.795+00', 'turn_started', '{"seat":1,"turn":8}', '\x8fff58459fcda25f2d31d29c1b8097d563cd387ccbd94134ed2170825462c25e'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 27, '2026-12-30 04:10:36.83+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":1}', '\x612f6f4a16ec71d49b47972ae6ec08608ab000959b1a2a9a33ea7307bdcad463'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 28, '2026-12-30 04:10:36.872+00', 'card_played', '{"by":"player","card":"any-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x5292055f51151693d954684ce95dcbfb698575bb181d96dbf74be409f8919edb'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 29, '2026-12-30 04:10:36.872+00', 'turn_started', '{"seat":0,"turn":9}', '\xc32ab0f64d0b5d3ece2e8f248afa50c5e28ab6a48fc81eac6feca8d38a1bb06a'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 30, '2026-12-30 04:10:36.896+00', 'card_drawn', '{"by":"player","card":"yellow-ku","from":"deck","seat":0}', '\x95acfd790b3d0810ba5e251b7df02e7ee21053d731a488b469d5970dbec15ed6'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 31, '2026-12-30 04:10:36.902+00', 'card_played', '{"by":"player","card":"blue-maui","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xc796f1460fc55242bd36996c4729998f7a0a46a0c8d477725a889d49eb72286a'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 32, '2026-12-30 04:10:36.902+00', 'turn_started', '{"seat":1,"turn":10}', '\xb28d8837d19309feb701d3b5c94abbf1dcb06b285f5492b440c1d21bea276834'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 33, '2026-12-30 04:10:36.912+00', 'card_drawn', '{"by":"player","card":"green-laka","from":"deck","seat":1}', '\x5aa255d30d9382ece1b294de264511a5f14fafe87d932d4a7310db792f2c4e99'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 34, '2026-12-30 04:10:36.95+00', 'card_played', '{"by":"player","card":"green-any","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xbaf0bf682ed7bbf8d7d9f6fc15a0c02f9b6c3fb1fff53249c9c5547914b95af5'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 35, '2026-12-30 04:10:36.95+00', 'game_finished', '{"reason":"max_turns","winner":null}', '\x93c9837371ba89fa3cedba62690535f639a365b4447b33d447feb5c0c0d6dd4d'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 6, '2026-12-30 04:10:36.973+00', 'seat_out', '{"reason":"resigned","seat":1}', '\x442a083a9192b088f3fe441f1b0c49db7a541d615cd3a93585cfdfe18ea68715'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 7, '2026-12-30 04:10:36.973+00', 'game_finished', '{"reason":"last_seat_left","winner":0}', '\x44a1b1ed960ad41f4554884da33b5c583d7dff89cc280774596895c9ac5ce929'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 7, '2026-12-30 04:10:36.985+00', 'seat_out', '{"reason":"resigned","seat":1}', '\x0776319ce876f433e28e3e1c47564cdb1f8df9450e84d72146ad1bc4494eb1ff'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 8, '2026-12-30 04:10:36.994+00', 'seat_out', '{"reason":"resigned","seat":2}', '\xefa24b6789e95565deef9be4c62b3bb8e6b3d25092c395deb3209ca57eda90be'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 9, '2026-12-30 04:10:36.994+00', 'game_finished', '{"reason":"last_seat_left","winner":0}', '\x1480bd04620316d7522d5a6cfd75944044fdb3231f2aa5cae65ada88464988b4'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 1, '2026-12-30 04:10:37.315+00', 'game_created', '{"commitment":"766d73b4e20ee1debc0628ae112e8f88640c4d706a36c4dc3b5b987f68e22e35","game_id":"1d5526f6-c477-49be-8884-7600fdc404ac","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":2}', '\xea5bb88e08ed5c03f26f3e0d91a5a153bc45e1e4661bc00b3980194b94f95b75'),
	('e2634b98-532f-48d3-b170-557162c77eec', 1, '2026-12-30 04:10:37.315+00', 'game_created', '{"commitment":"d8f5244abd8ce6cd67deac47df459cf73bbf6796f8bcfe0666732ec9e0c57806","game_id":"e2634b98-532f-48d3-b170-557162c77eec","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":2}', '\xee98187edfbadf402b2849b48b06cf57ebf0366cb6eadf589add7b8908dbbd6d'),
	('3420b6c9-2eb8-4637-994b-49b7e5622751', 1, '2026-12-30 04:10:37.315+00', 'game_created', '{"commitment":"e0b51d08accd65b042019fa93a20438c7c98ba00ec17f3c96e212ad7af51b956","game_id":"3420b6c9-2eb8-4637-994b-49b7e5622751","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":2}', '\xe34b249c3eca0990ad3d02394d08454357bbdfa300393810ffa276a33d2c4f7f'),
	('3420b6c9-2eb8-4637-994b-49b7e5622751', 2, '2026-12-30 04:10:37.623+00', 'player_joined', '{"bot":null,"entropy":"5f39d57abf1c4577812d191751a60219","player_id":"fa426cd0-8c7f-4386-a21f-904129355b86","seat":0}', '\x773280e87b8fb578b83072e1ab908e2138ab6f1d33dd625356fa23de17984ae2'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 2, '2026-12-30 04:10:37.635+00', 'player_joined', '{"bot":null,"entropy":"57e8ee3e6f544c689da8db947b717241","player_id":"c9046f4c-c025-4835-bbf7-1f97ab779af8","seat":0}', '\x57e1793d1bbc30f1b82e63fbc2105341e7a1091cd64eb2523313202a7cc7b803'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 3, '2026-12-30 04:10:37.641+00', 'player_joined', '{"bot":null,"entropy":"485960403af94778bc3b2d76cd28a96e","player_id":"3bfb27a7-0888-4ee4-b3cc-739499522cb9","seat":1}', '\x6851352f5e30e4b383f7e35faf99d78c802f16b6c6190b5eec1f418a76be5841'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 4, '2026-12-30 04:10:37.641+00', 'cards_dealt', '{"deck":["red-laka","yellow-kane","purple-lono","purple-maui","red-laka","yellow-any","green-lono","red-lono","red-maui","green-ku","green-any","purple-ku","blue-laka","purple-lono","green-laka","green-kane","any-any","red-maui","purple-laka","red-ku","green-ku","yellow-kane","yellow-laka","purple-kane","red-laka","red-maui","red-lono","green-laka","purple-kane","green-kane","purple-ku","green-maui","red-ku","blue-any","red-kane","any-any","green-laka","red-lono","yellow-kane","red-any","green-kane","purple-ku","blue-laka","blue-ku","yellow-maui","yellow-lono","blue-laka","yellow-maui","yellow-ku","blue-kane","blue-kane","blue-lono","any-laka","blue-maui","blue-lono","red-kane","blue-ku","yellow-maui","purple-laka","purple-laka","yellow-lono","any-ku","blue-ku","green-ku","yellow-ku","yellow-laka","purple-maui","green-lono","yellow-ku","yellow-laka","green-maui","green-maui","blue-kane","blue-maui","any-maui","any-kane","yellow-lono","purple-lono","blue-maui","blue-lono","purple-any"],"hands":[["red-kane","purple-maui","red-ku"],["green-lono","any-lono","purple-kane"]],"wilds":[]}', '\x93e5b2cb7a2c6cfab631cdcb6861a8b7d20412ee73f14844b5642e6517ee86eb'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 5, '2026-12-30 04:10:37.641+00', 'turn_started', '{"seat":0,"turn":1}', '\x288201b2c16040504a8a5ca60e52ebb92fad8037aaed120eafe19fb5c41f0579'),
	('e2634b98-532f-48d3-b170-557162c77eec', 2, '2026-12-30 04:10:37.65+00', 'player_joined', '{"bot":null,"entropy":"41ce0c79c0ee44b3bdab86a97accabce","player_id":"5a01f4ca-cf69-47a5-8318-41c074de0c53","seat":0}', '\xbe8330101bd71efd0dd29533ad17178163a91d2e68a514197ded35e8ad222d16'),
	('e2634b98-532f-48d3-b170-557162c77eec', 3, '2026-12-30 04:10:37.656+00', 'player_joined', '{"bot":null,"entropy":"c187c04df7f94212af5bdb2989ee4071","player_id":"7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286","seat":1}', '\x282a6ce0d883b7e1306cbb6827f5f29a878cf4036245c133a9b29ce18dcafe34'),
	('e2634b98-532f-48d3-b170-557162c77eec', 4, '2026-12-30 04:10:37.656+00', 'cards_dealt', '{"deck":["red-laka","green-ku","green-kane","green-maui","green-ku","green-kane","purple-lono","green-any","red-ku","any-maui","any-laka","blue-maui","blue-lono","any-ku","blue-kane","green-laka","any-lono","yellow-kane","blue-any","yellow-lono","blue-lono","red-ku","blue-ku","red-lono","purple-laka","red-kane","purple-kane","yellow-maui","purple-kane","green-lono","purple-any","any-any","blue-ku","blue-laka","yellow-laka","purple-maui","purple-ku","green-lono","purple-lono","blue-laka","yellow-maui","red-maui","purple-lono","blue-maui","purple-kane","green-maui","yellow-lono","purple-laka","yellow-kane","blue-lono","any-any","purple-ku","red-lono","purple-laka","purple-ku","yellow-laka","green-maui","red-kane","blue-maui","blue-laka","red-maui","yellow-maui","green-ku","green-laka","red-laka","red-maui","blue-ku","green-kane","red-kane","red-lono","yellow-laka","yellow-any","blue-kane","red-laka","yellow-kane","blue-kane","yellow-ku","yellow-lono","yellow-ku","green-laka","red-any"],"hands":[["yellow-ku","red-ku","purple-maui"],["green-lono","any-kane","purple-maui"]],"wilds":[]}', '\x7af7ff7055ea96adae3ab9b4621cfc045fb941f48bd13733dbd36f26ae56f562'),
	('e2634b98-532f-48d3-b170-557162c77eec', 5, '2026-12-30 04:10:37.656+00', 'turn_started', '{"seat":0,"turn":1}', '\xd7dad14355c99fa5be52aff1e8b2d90050706c5ffa53de71511f8be6e5033236'),
	('e2634b98-532f-48d3-b170-557162c77eec', 6, '2026-12-30 04:10:37.665+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":0}', '\x6fa3088534807789015515411a92743e0fbfd77a609e89f9901561bcc40778a8'),
	('e2634b98-532f-48d3-b170-557162c77eec', 7, '2026-12-30 04:10:37.671+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xaaf9a8bc53f4d6552802c4510626bd7f33401b21a573e5f6e6d4970406d5951b'),
	('e2634b98-532f-48d3-b170-557162c77eec', 8, '2026-12-30 04:10:37.671+00', 'turn_started', '{"seat":1,"turn":2}', '\xefb29db55c6df2e6d247af02bc8989e0d0f4194b55b7abc847861f53922fc5c8'),
	('e2634b98-532f-48d3-b170-557162c77eec', 9, '2026-12-30 04:10:37.68+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":1}', '\x45f011655bab652b31620ba6a26ba45efd9f276345d8df3ac4a37d008c08f0ac'),
	('e2634b98-532f-48d3-b170-557162c77eec', 10, '2026-12-30 04:10:37.689+00', 'card_played', '{"by":"player","card":"any-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x2cd4da18dec91f44036dec67fb38107770876031117256ed6dfc6d957a14f9a7'),
	('e2634b98-532f-48d3-b170-557162c77eec', 11, '2026-12-30 04:10:37.689+00', 'turn_started', '{"seat":0,"turn":3}', '\x832ec5f4a15eef8394f65a58f3d552565fc8e70fad172658499d7d8df4926430'),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', 1, '2026-12-30 04:10:38.184+00', 'game_created', '{"commitment":"b4074acdf8c802156c9b08ef5a0ca7ae842471b04c941d18ae63256afd58bd75","game_id":"112f370b-b564-4eb8-80ec-8e7d262eac38","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xaefe8a04fd0674009e5cb1b4fbea3589378965c4159a3cc1aef6768b8b8635ed'),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', 2, '2026-12-30 04:10:38.184+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","seat":0}', '\x81a0141af352f54fbdc1ec36520cdff547a2da400abbdd53866ad6e65459aeae'),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', 3, '2026-12-30 04:10:38.198+00', 'player_joined', '{"bot":null,"entropy":"bd27eff2cfd242099bcc0c4d5db21e3b","player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","seat":1}', '\x99b977a8d2df002e0cd04643aa1298d8f1d975a1b2ed9112ace761051e6f4c52'),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', 4, '2026-12-30 04:10:38.198+00', 'cards_dealt', '{"deck":["blue-kane","green-any","any-any","red-kane","purple-kane","yellow-maui","blue-lono","purple-laka","blue-maui","green-laka","yellow-kane","purple-lono","blue-maui","yellow-ku","yellow-lono","purple-kane","purple-maui","purple-laka","green-maui","purple-ku","any-lono","blue-ku","blue-maui","green-kane","yellow-kane","purple-kane","blue-kane","any-kane","green-ku","purple-maui","yellow-ku","blue-any","blue-laka","any-maui","red-ku","green-maui","red-maui","purple-ku","yellow-laka","any-ku","green-laka","yellow-ku","green-laka","purple-lono","red-lono","green-kane","red-kane","any-any","red-kane","yellow-laka","blue-ku","red-maui","green-lono","blue-lono","yellow-kane","purple-any","any-laka","blue-laka","green-lono","purple-maui","red-maui","purple-lono","yellow-lono","red-lono","red-laka","purple-laka","blue-kane","yellow-any","blue-lono","yellow-lono","yellow-maui","green-kane","yellow-laka","green-maui","red-ku","red-lono","blue-laka","red-laka","red-ku","green-ku","purple-ku"],"hands":[["green-ku","yellow-maui","blue-ku"],["red-laka","green-lono","red-any"]],"wilds":[]}', '\x42793f145451727fe0fe83e81634c2b5f481a95436a79759b076b698b6c59788'),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', 5, '2026-12-30 04:10:38.198+00', 'turn_started', '{"seat":0,"turn":1}', '\x564d073d5d58a81d19e98020574d443f6323542b4fc595f9b8f89da13fbf4680'),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', 1, '2026-12-30 04:10:38.512+00', 'game_created', '{"commitment":"2c54e90dfd5153fbcd2683aef0af6a11bc6f521ab2a98bbd615de12f6bfde328","game_id":"67a0b0c1-1ab8-4222-b54b-cd328cb54bf2","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x06b180adc841365efd259b2280217d034f2a328da21ce274af6fd1f734e6b16a'),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', 2, '2026-12-30 04:10:38.512+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","seat":0}', '\x4bd66e71fa5588cfd0f46491ed2cf17b0ca62107558bc9c9a927e500ad344262'),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', 3, '2026-12-30 04:10:38.518+00', 'player_joined', '{"bot":null,"entropy":"50dad8ea0b1d4961b8ea4923ffa6333b","player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","seat":1}', '\xe03a7b2a893deb99118438b18734ca5e944e2c3e9c444ae76c0491d7fa532d7e'),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', 4, '2026-12-30 04:10:38.518+00', 'cards_dealt', '{"deck":["green-lono","any-ku","green-laka","purple-any","any-lono","any-kane","red-lono","purple-maui","yellow-maui","yellow-maui","blue-maui","blue-any","green-any","purple-lono","blue-kane","red-lono","purple-laka","blue-laka","blue-lono","blue-maui","purple-ku","blue-laka","purple-kane","purple-laka","green-kane","purple-ku","blue-kane","yellow-maui","green-lono","red-laka","red-maui","red-kane","red-laka","any-any","red-any","green-ku","yellow-lono","yellow-laka","blue-laka","purple-lono","yellow-lono","blue-ku","blue-lono","blue-kane","any-any","yellow-kane","purple-kane","blue-ku","red-maui","green-maui","green-laka","red-lono","blue-lono","green-maui","any-laka","yellow-kane","red-maui","green-ku","purple-laka","red-kane","purple-lono","blue-ku","green-kane","yellow-ku","green-lono","red-laka","yellow-lono","yellow-ku","blue-maui","yellow-laka","green-kane","yellow-any","purple-ku","yellow-laka","purple-kane","yellow-kane","green-ku","yellow-ku","purple-maui","purple-maui","red-ku"],"hands":[["red-kane","any-maui","red-ku"],["red-ku","green-laka","green-maui"]],"wilds":[]}', '\xe8270d1640d5a34da632d3b613425a3be4a04b7be50ee33635e025c538b100d2'),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', 5, '2026-12-30 04:10:38.518+00', 'turn_started', '{"seat":0,"turn":1}', '\x3e1fe54372d7f3cdce172fa1b50ab3ac4bf71e6ab02b546b40e5a59221093d19'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 1, '2026-12-30 04:10:39.154+00', 'game_created', '{"commitment":"362cedda2e60bfe1a750bd4936f6449cf7f1f9c789745341e86b33269ef383e6","game_id":"b8562ae5-13a5-47ac-899a-f2c037a169f0","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xb805de4f845f7fce94c9dd16401b288ed121a95f7228a33feb1ba8c363e72a59'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 2, '2026-12-30 04:10:39.154+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","seat":0}', '\x40421009fbcfc9f04df87a4faab6b3372b2112533cb8160d106c3abbffdc10c1'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 3, '2026-12-30 04:10:39.161+00', 'player_joined', '{"bot":null,"entropy":"7466a9e97e824617890fa9c7f692919c","player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","seat":1}', '\x05ddc0724bf5d6b835c6cfd30f68c353ce41e0c8a18fbd10e70377ef1de7d142'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 4, '2026-12-30 04:10:39.161+00', 'cards_dealt', '{"deck":["red-ku","green-kane","blue-any","blue-ku","yellow-laka","green-maui","green-laka","green-any","purple-maui","any-ku","red-laka","blue-lono","yellow-laka","red-laka","blue-ku","purple-ku","purple-kane","yellow-maui","red-lono","any-any","red-maui","red-ku","yellow-lono","purple-lono","blue-maui","red-kane","blue-kane","any-any","red-ku","green-maui","yellow-ku","green-ku","yellow-kane","blue-lono","purple-maui","purple-lono","yellow-kane","red-maui","blue-lono","blue-laka","red-lono","green-lono","red-kane","yellow-laka","yellow-ku","green-laka","yellow-lono","purple-kane","purple-any","yellow-kane","yellow-any","blue-laka","purple-maui","red-maui","purple-laka","blue-ku","yellow-maui","purple-laka","red-kane","blue-maui","red-any","green-kane","purple-ku","green-ku","yellow-ku","red-laka","any-maui","blue-kane","yellow-maui","yellow-lono","purple-laka","blue-laka","red-lono","green-lono","any-laka","purple-lono","blue-kane","green-lono","any-kane","purple-kane","green-kane"],"hands":[["any-lono","green-maui","blue-maui"],["green-ku","green-laka","purple-ku"]],"wilds":[]}', '\x51d3674dc3edb1bdbebf539b1624684eff7d56affa3002a1d5447caa92f32369'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 5, '2026-12-30 04:10:39.161+00', 'turn_started', '{"seat":0,"turn":1}', '\x7f544d3d18c8a160dda040dddd78c366a44cd3f55eb9d23055bdac4aa14f31fd'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 6, '2026-12-30 04:10:39.167+00', 'seat_out', '{"reason":"resigned","seat":0}', '\x33f82f8d0dba95c43bc45002b96d261ee103236c7b80daee8622dc8d392f662a'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 7, '2026-12-30 04:10:39.167+00', 'game_finished', '{"reason":"last_seat_left","winner":1}', '\xb01cbc5c64c410f557989164a934d279cad67246a60cb6bcd28ebbc0ab936dc3'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 18, '2026-12-30 04:10:42.299+00', 'turn_started', '{"seat":1,"turn":5}', '\xbbd2bb5ea5506c5d908118f40878b177de411a449eb67637c6e5c2f90a7c8dad'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 19, '2026-12-30 04:10:42.351+00', 'card_drawn', '{"by":"player","card":"blue-ku","from":"deck","seat":1}', '\x3fcee3d7933d2a69b0fa8446239cf3cba34ec68fce3ab150e33c790a498f963c'),
	('cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', 1, '2026-12-30 04:10:39.556+00', 'game_created', '{"commitment":"7e59e2bccf9e4f707d1437066d179f3450790cef36405eaf5409e8ee77e05ba3","game_id":"cab8cec8-5ca4-844f-a62b-aeef1c0b3b57","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":{"of":"b8562ae5-13a5-47ac-899a-f2c037a169f0","winner":"746084ab-92a9-4842-aeb4-ea7bafb32a67"},"rules_version":1}', '\xcd9ff0a7b4e45a55936d5508feb4e527e661444419269800461892270d38eafd'),
	('cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', 2, '2026-12-30 04:10:39.556+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","seat":0}', '\x7d776bfecd08b49f1b6b752c05da2a993c644331d6c0426159cfd2b0f1e40ee4'),
	('46ae5736-e9cf-489b-9fa5-9fb9648f599f', 1, '2026-12-30 04:10:39.965+00', 'game_created', '{"commitment":"bb968c6347c9f2fd18ca89211656c4f1b7285b16e28f7923137ef7a68eef98fa","game_id":"46ae5736-e9cf-489b-9fa5-9fb9648f599f","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":4,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x5ddeac5528c98141149c1aef0d0f5ca116ef21d5de2682d0fb1a4bb5cb3986ce'),
	('46ae5736-e9cf-489b-9fa5-9fb9648f599f', 2, '2026-12-30 04:10:39.965+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","seat":0}', '\x0d86aca8bd975043c489e855658db9335f12bffcc7ec9f6120992be396af0422'),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', 1, '2026-12-30 04:10:41.991+00', 'game_created', '{"commitment":"37f66f37741b2bbb420d390ec320572f189af5e8023c0e64019d9b346a6c8a1f","game_id":"abbb7e93-877a-45dd-9a19-8575c40cd870","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\x89cebb25bee1d5d869a8e84e89fc9477c76f4fca34198a6053d3843c051d0a99'),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', 2, '2026-12-30 04:10:41.991+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"379d0d31-ae33-4091-a36c-21439abc6666","seat":0}', '\x47c124438923e6343f66ff21e436581aa3593df97d9a26ce9d935ea3486740d9'),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', 3, '2026-12-30 04:10:41.997+00', 'player_joined', '{"bot":null,"entropy":"a391ff10ee5a4de0a05b72a9ead06615","player_id":"9536c166-1351-41c3-a537-d437d5cf8158","seat":1}', '\x6da33cdae1af9772dc3eef26565e9d747fd66b7b777cccfce32ecca91ac32440'),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', 4, '2026-12-30 04:10:41.997+00', 'cards_dealt', '{"deck":["green-kane","green-kane","green-ku","green-ku","yellow-any","red-lono","purple-kane","blue-kane","blue-laka","yellow-laka","purple-lono","green-ku","red-any","yellow-maui","yellow-lono","any-lono","green-laka","purple-any","yellow-maui","blue-kane","purple-maui","red-maui","purple-ku","blue-lono","yellow-ku","yellow-ku","green-laka","blue-maui","purple-maui","any-any","blue-maui","any-maui","yellow-kane","blue-laka","purple-lono","purple-laka","green-laka","blue-ku","red-ku","purple-laka","yellow-lono","green-lono","yellow-ku","red-laka","red-lono","green-lono","purple-kane","any-any","yellow-laka","purple-ku","green-maui","blue-any","blue-ku","purple-kane","red-kane","any-ku","red-kane","any-kane","blue-laka","purple-ku","green-lono","red-maui","yellow-lono","yellow-kane","green-maui","purple-lono","red-maui","green-maui","red-laka","yellow-maui","blue-ku","red-ku","red-laka","blue-lono","purple-laka","green-any","any-laka","yellow-kane","red-lono","green-kane","blue-maui"],"hands":[["blue-lono","yellow-laka","red-ku"],["red-kane","purple-maui","blue-kane"]],"wilds":[]}', '\x3df6294bf2151f093f1cb442fc9d5b1e46f8a0912f7060739805bab5e5f94946'),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', 5, '2026-12-30 04:10:41.997+00', 'turn_started', '{"seat":0,"turn":1}', '\xc203da30e9c0bc43c824fa7ad17a6d9eaaa464322e03a8333a7a27d8d82b36d2'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 1, '2026-12-30 04:10:42.207+00', 'game_created', '{"commitment":"8f5a50f476fc09ae0b461d8d7f6a4032f01e4f148d16f51989f029b778ea5f88","game_id":"3823c62a-1045-4b98-aca3-f1362ef7e269","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"ill_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":3,"slap_window_secs":86400,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xff8bfa54ab25fc060445e391482d19bef4f9e7e85166ede06ece1b677bd53f56'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 2, '2026-12-30 04:10:42.207+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\xe01d722149417bdadc838c536de513124be62e743b45079600cc994359d0203c'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 3, '2026-12-30 04:10:42.213+00', 'player_joined', '{"bot":null,"entropy":"42a2c9db4f704cc3a1a92fd0f655e7aa","player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","seat":1}', '\xb9e978fdba562af6911e6fd66b628927d228c50050f49034463c3ec95ae69024'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 4, '2026-12-30 04:10:42.219+00', 'player_joined', '{"bot":null,"entropy":"ed4ae8866d8747fd84341e40e0381c2b","player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","seat":2}', '\x435011839d6a3c37d51b62f0ff9d8a7dacadfaf1453104243d539f68b78a991a'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 5, '2026-12-30 04:10:42.219+00', 'cards_dealt', '{"deck":["green-lono","yellow-ku","purple-maui","red-ku","blue-ku","red-ku","blue-lono","red-laka","red-kane","purple-ku","green-ku","green-lono","yellow-lono","blue-kane","yellow-laka","yellow-kane","purple-lono","purple-ku","purple-lono","green-maui","blue-ku","blue-laka","red-laka","purple-maui","blue-kane","yellow-laka","yellow-laka","blue-laka","purple-kane","yellow-ku","red-lono","green-kane","yellow-ku","green-kane","green-maui","green-maui","red-ku","yellow-kane","green-ku","purple-kane","purple-maui","red-kane","red-maui","red-laka","green-kane","yellow-maui","red-lono","yellow-lono","green-lono","blue-maui","blue-lono","green-laka","green-laka","blue-ku","blue-laka","purple-laka","green-laka","blue-maui","blue-kane","yellow-maui","purple-kane","purple-lono","red-kane","yellow-lono","blue-maui","red-maui"],"hands":[["yellow-kane","green-ku","purple-laka"],["red-lono","purple-ku","purple-laka"],["blue-lono","red-maui","yellow-maui"]],"wilds":["green-any","purple-any","any-lono","any-ku","yellow-any","any-laka","any-any","any-any","red-any","any-kane","any-maui","blue-any"]}', '\xd52110839ea9095c08cd926c07934e12d472bc33b0f6ca7f636a03f4594be475'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 6, '2026-12-30 04:10:42.219+00', 'turn_started', '{"seat":0,"turn":1}', '\x8c1042e0ff92949068a7f260bf7115a887f2969593bfaf7d9a33429a1c0caa0e'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 7, '2026-12-30 04:10:42.228+00', 'card_drawn', '{"by":"player","card":"green-lono","from":"deck","seat":0}', '\x500d37f2b80262e71db4a177dfe106f437bffe9334b11867eeee752f6a764393'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 8, '2026-12-30 04:10:42.241+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x50299bd978ba886c309ecb1e8e1ae7dcea9392bd33b16436124d5f2817fb6315'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 9, '2026-12-30 04:10:42.241+00', 'turn_started', '{"seat":1,"turn":2}', '\xeacc934692472498262468d24c6109dfe9666510925fc1fcbae8a19e564a4b3c'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 10, '2026-12-30 04:10:42.251+00', 'card_drawn', '{"by":"player","card":"yellow-ku","from":"deck","seat":1}', '\xc59c1f15de06c8ba1dc5564fa84d268c1bb11916b397a2d9b0842f635f2c39b5'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 11, '2026-12-30 04:10:42.261+00', 'card_played', '{"by":"player","card":"red-lono","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x8f5ac8eec708ada45088508f766bb9931987d61ed6a0fc8bef06b195f7f57fa1'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 12, '2026-12-30 04:10:42.261+00', 'turn_started', '{"seat":2,"turn":3}', '\x110d3539190d9d77029e91b75fab2784e422a66dcf57fc0e3f525ba57c1b50d3'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 13, '2026-12-30 04:10:42.274+00', 'card_drawn', '{"by":"player","card":"purple-maui","from":"deck","seat":2}', '\x19a82c16b106588b7e4a88b2077eed97aa20fc346f2571d4892cc30807ad98a9'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 14, '2026-12-30 04:10:42.286+00', 'card_played', '{"by":"player","card":"red-maui","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xfbe33581d60bbad146b3d281a71c2df320337e5657e30dfcb759f1719bb36ca4'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 15, '2026-12-30 04:10:42.286+00', 'turn_started', '{"seat":0,"turn":4}', '\xb2935d51746d98a516658377238e7d0a717734745d5532b8bf1366d075a3f74c'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 16, '2026-12-30 04:10:42.293+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":0}', '\x5b726733e7dcb2c3a6d31fa8284d2d7a174cdbd97f15292d144dcbcc9ce18cf1'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 17, '2026-12-30 04:10:42.299+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x16207c733b6818f882c8a6d2c113add3494b98bdce8b9c3014edf77506a46b21'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 20, '2026-12-30 04:10:42.373+00', 'card_played', '{"by":"player","card":"blue-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x45d36403d07286790206a415f8da928f3b0e8e497c3e204e901ffdd944d306c2'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 21, '2026-12-30 04:10:42.373+00', 'turn_started', '{"seat":2,"turn":6}', '\xff1f55e037d227caa74af7d1b9b74b25e32b55a88c9c13ecc440b0eeb027e6e6'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 22, '2026-12-30 04:10:42.393+00', 'card_drawn', '{"by":"player","card":"red-ku","from":"deck","seat":2}', '\xff58f5042a8e427be74979ee8421049953dab1dc99c9770811c050eb36990570'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 23, '2026-12-30 04:10:42.44+00', 'card_played', '{"by":"player","card":"red-ku","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xd3dc3b06cf96c0622336e485152760fca2282a0a1d71db776d7ead66d14a024b'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 24, '2026-12-30 04:10:42.44+00', 'turn_started', '{"seat":0,"turn":7}', '\xbe6784d0f4d844e634bd0bfdbf756827cc30ce5ed3e3f47b219d73c774c4ed05'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 25, '2026-12-30 04:10:42.458+00', 'card_drawn', '{"by":"player","card":"blue-lono","from":"deck","seat":0}', '\xaeff7cf9d524f0c953d67a97065a41a6bc782b4434673fe4865b5ee2d406846b'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 26, '2026-12-30 04:10:42.465+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\x29759a7fb35788fc8daa9f9336d444bb9fa02d33325d9694ec114acaad208346'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 27, '2026-12-30 04:10:42.465+00', 'turn_started', '{"seat":1,"turn":8}', '\x742b09ce14b870868a6da44214244c007d9135c37e1d77369e34bc1923988baf'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 28, '2026-12-30 04:10:42.474+00', 'card_drawn', '{"by":"player","card":"red-laka","from":"deck","seat":1}', '\x0f4b54c006119323b13823b918002f0bf9e09df05d07930e6e891c04a8332cb3'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 29, '2026-12-30 04:10:42.484+00', 'card_played', '{"by":"player","card":"red-laka","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x760d9caaff73612f9c5e5863fae71434cfc715aa7e380ad554cd3733bc5aeed9'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 30, '2026-12-30 04:10:42.484+00', 'turn_started', '{"seat":2,"turn":9}', '\x9f608579dbac4870208509d98c62f0fccd203e7bdec6e1ceb7ff12a2aa7ed498'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 31, '2026-12-30 04:10:42.497+00', 'card_drawn', '{"by":"player","card":"red-kane","from":"deck","seat":2}', '\x12d53081c2df27b27db9032fc6a1bc4de795a464d01016fa0e6e8d6335907b3a'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 32, '2026-12-30 04:10:42.507+00', 'card_played', '{"by":"player","card":"red-kane","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\xa2b930b88ef37f15426f302c419001501d15e777bb13494b0f97c53d726eb25d'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 33, '2026-12-30 04:10:42.507+00', 'turn_started', '{"seat":0,"turn":10}', '\xdecf862fe0420e94e8edcb1b4d7847a00e46e7e6f1a5447473a0efd9024a4f6d'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 34, '2026-12-30 04:10:42.514+00', 'card_drawn', '{"by":"player","card":"purple-ku","from":"deck","seat":0}', '\x275579e8373346b7d2580ddb3b094bbd0cd66579c94e2430530b40d7a9722b49'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 35, '2026-12-30 04:10:42.54+00', 'card_played', '{"by":"player","card":"green-lono","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xbe640586641dc53389cb9bd24d3a4d26babfb1934c509212464e898ddd6728bd'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 36, '2026-12-30 04:10:42.54+00', 'turn_started', '{"seat":1,"turn":11}', '\xb01a873380ee1e74f688eefd4f99a8a934952f1224216e66c4f343e61d279710'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 37, '2026-12-30 04:10:42.55+00', 'card_drawn', '{"by":"player","card":"green-ku","from":"deck","seat":1}', '\x50108da486f589342fc45afcb766751d9b7b69022f38dad836db71a52584614d'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 38, '2026-12-30 04:10:42.558+00', 'card_played', '{"by":"player","card":"green-ku","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\xba9874db0d5a21b207201c868ad4b934372502e135f17dd107c9c585f5592e9e'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 39, '2026-12-30 04:10:42.558+00', 'turn_started', '{"seat":2,"turn":12}', '\xa77eff8fbd9f94ec3f7ce1f336ec1b59a842cf67fc74c26188a8e4e656d1f9f6'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 40, '2026-12-30 04:10:42.574+00', 'card_drawn', '{"by":"player","card":"green-lono","from":"deck","seat":2}', '\x1c3ddc0ed1b1047a56d7300ab361085e9c0666268c2c61dd9da4062d34f4b91b'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 41, '2026-12-30 04:10:42.588+00', 'card_played', '{"by":"player","card":"blue-lono","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x63cc8d0c1597a997a08427e769b61b50ba7b416e508fedd745533fb10a3f348b'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 42, '2026-12-30 04:10:42.588+00', 'turn_started', '{"seat":0,"turn":13}', '\x6d6b47371acb9564fdfa3e151a6cb24b419dfa3e043918e4f0361ec8968e951d'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 43, '2026-12-30 04:10:42.597+00', 'card_drawn', '{"by":"player","card":"yellow-lono","from":"deck","seat":0}', '\x7703c56143482e1ecdee5432c8ce0e79ec8be71f25c81d99d51a2a35c623c394'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 44, '2026-12-30 04:10:42.604+00', 'card_played', '{"by":"player","card":"purple-ku","free_on_turn":null,"replaced":null,"seat":0,"to_seat":0}', '\xf05358fa3c2264fd332cc45471b7432de325a55ee476b4d23a4e5762a22c6892'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 45, '2026-12-30 04:10:42.604+00', 'turn_started', '{"seat":1,"turn":14}', '\x51208be445a194ad0ed6605bd3d7bc60e3d224dfd5296a97ddbc571ad9c67705'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 46, '2026-12-30 04:10:42.613+00', 'card_drawn', '{"by":"player","card":"blue-kane","from":"deck","seat":1}', '\x1544de1cff28d067c1951d9b4f30554a94a6997939709cd17d2b8a2f111268a0'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 47, '2026-12-30 04:10:42.622+00', 'card_played', '{"by":"player","card":"blue-kane","free_on_turn":null,"replaced":null,"seat":1,"to_seat":1}', '\x31ecf170520d7bb0d18317d876212511e09066322762b439192cec7e589f8631'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 48, '2026-12-30 04:10:42.622+00', 'turn_started', '{"seat":2,"turn":15}', '\x633d4832168f295561dd89171b373daa4672c8ffe759435e3fee7af6fdbdf649'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 49, '2026-12-30 04:10:42.639+00', 'card_drawn', '{"by":"player","card":"yellow-laka","from":"deck","seat":2}', '\xa3fb468bc9afb099169131fbf8f5658b7b5dd639a57383b7f53dce6e303a5c72'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 50, '2026-12-30 04:10:42.651+00', 'card_played', '{"by":"player","card":"green-lono","free_on_turn":null,"replaced":null,"seat":2,"to_seat":2}', '\x34716ba7a588a8b42a84620c6e4bcc8d4f7bcb72da97013dacd2beaa8f1179aa'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 51, '2026-12-30 04:10:42.651+00', 'turn_started', '{"seat":0,"turn":16}', '\x0e2cbfa2c0ff06077bc40742fdb9ebbcd1ce5be48375eb3d1398d5a5277dae66'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 52, '2026-12-30 04:10:42.658+00', 'card_drawn', '{"by":"player","card":"yellow-kane","from":"deck","seat":0}', '\xe0c35c5967e8ef9d307fdd2b39e13e70154978f4ec7fbd07c56801779ec57221'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 53, '2026-12-30 04:10:42.822+00', 'card_discarded', '{"by":"player","card":"purple-laka","seat":0}', '\x2c60030771f9226654db263242076950d237619afd9b42dc2672b29f7878075e'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 54, '2026-12-30 04:10:42.822+00', 'turn_started', '{"seat":1,"turn":17}', '\x65dd43c16c071fcc00b992d44dd50cccaebd993c4f28d17616bb795636aefaf6'),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', 1, '2026-12-30 04:10:42.827+00', 'game_created', '{"commitment":"cee816d6af3af643fea33c822130d6f1fc4fe0f7293db1e8e6ed638dcd663fd1","game_id":"1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":0,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":3600},"rematch":null,"rules_version":1}', '\x1aa08171003e568a8ee7ea53bddf7d1ae862ccdbdba9d476c28e31362314829b'),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', 2, '2026-12-30 04:10:42.827+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","seat":0}', '\xaa0ffc89dfe004d151b16f2b7081925f1dcbb530b0a0aa289b964da0d31f8d1d'),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', 3, '2026-12-30 04:10:42.833+00', 'player_joined', '{"bot":null,"entropy":"d9c30cd1713848fa8beca22dddf243fa","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":1}', '\x9f424cc87f604ab8adda195145f026e8e67a029656ea970785e3d08dd65a67ff'),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', 4, '2026-12-30 04:10:42.833+00', 'cards_dealt', '{"deck":["green-maui","red-maui","purple-ku","red-lono","yellow-any","red-kane","any-maui","purple-any","red-maui","blue-ku","purple-maui","purple-ku","blue-maui","green-kane","blue-lono","yellow-laka","blue-kane","yellow-maui","yellow-ku","blue-laka","purple-lono","blue-laka","red-maui","yellow-lono","red-lono","green-laka","green-kane","green-laka","blue-any","green-maui","green-lono","any-lono","blue-lono","purple-kane","purple-laka","red-kane","red-laka","red-laka","green-ku","yellow-laka","yellow-ku","purple-kane","green-ku","green-any","blue-laka","red-ku","yellow-maui","yellow-kane","purple-maui","purple-lono","any-ku","green-maui","any-any","red-kane","purple-ku","yellow-ku","blue-maui","purple-lono","yellow-laka","any-any","yellow-kane","green-lono","blue-lono","blue-kane","yellow-kane","red-ku","green-kane","blue-ku","green-laka","blue-kane","red-ku","blue-ku","blue-maui","yellow-lono","yellow-maui","purple-kane","any-kane","purple-maui","red-any","green-lono","red-lono"],"hands":[["green-ku","purple-laka","purple-laka"],["red-laka","yellow-lono","any-laka"]],"wilds":[]}', '\xc9642d6a8be4fd5e4e181f562d9731f2e17eb8eecd2aa4200f159608acb0b7bc'),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', 5, '2026-12-30 04:10:42.833+00', 'turn_started', '{"seat":0,"turn":1}', '\x20456a45d62f372f67536d7b82a01eb015ec6107ccb09936a21cc0a7a031cfd1'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 1, '2026-12-30 04:10:42.838+00', 'game_created', '{"commitment":"a0c9a1befe2891ca0f3c91eefea88a3cce362356f2fae46d9190e6319b560b3a","game_id":"2c91b4ca-855d-464f-b61f-ad3a5fdbb061","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"forfeit","public":false,"reserve_secs":0,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":1},"rematch":null,"rules_version":1}', '\xf062e6ae4f913b7577166dd983db16ecce177fc935b93199f8b217b36f861291'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 2, '2026-12-30 04:10:42.838+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","seat":0}', '\x91e19f8f5f285ea7fc0ba52c1157dcb1c6e51fb04e10753d139e4a21fc77e821'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 3, '2026-12-30 04:10:42.844+00', 'player_joined', '{"bot":null,"entropy":"adad273ef11d4041bcb649314a156d0e","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":1}', '\xc299a593194c15db73e79198641dee934545d73caf89bdf3417679f64c9308c9'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 4, '2026-12-30 04:10:42.844+00', 'cards_dealt', '{"deck":["any-laka","purple-maui","yellow-kane","yellow-laka","any-maui","yellow-lono","blue-ku","green-maui","red-lono","green-lono","yellow-maui","green-laka","purple-laka","yellow-ku","purple-lono","purple-kane","purple-ku","green-kane","yellow-ku","blue-laka","blue-ku","purple-kane","any-ku","red-laka","purple-maui","blue-ku","yellow-any","blue-laka","red-ku","blue-maui","purple-ku","green-kane","yellow-laka","red-lono","green-ku","purple-any","green-kane","green-ku","red-lono","red-maui","yellow-maui","blue-kane","yellow-kane","green-ku","yellow-kane","red-kane","green-laka","purple-laka","blue-lono","red-laka","purple-lono","yellow-lono","blue-lono","blue-kane","yellow-laka","red-maui","any-any","purple-lono","purple-laka","red-ku","green-laka","red-kane","blue-kane","purple-kane","any-kane","blue-laka","blue-maui","red-any","green-maui","green-lono","purple-ku","blue-any","red-laka","any-any","yellow-ku","any-lono","purple-maui","blue-maui","blue-lono","red-ku","green-maui"],"hands":[["red-kane","green-any","yellow-maui"],["red-maui","yellow-lono","green-lono"]],"wilds":[]}', '\x9df208f59536e814afa7c842523af115b953edfd35f0524db222d2acb4c2ede2'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 5, '2026-12-30 04:10:42.844+00', 'turn_started', '{"seat":0,"turn":1}', '\x6d23dd342ae4ff75c9bf4e9b2b2399bdbe6639f0fc8a9b352443e6ed05485a3f'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 6, '2026-12-30 04:10:44.032+00', 'turn_timed_out', '{"seat":0}', '\xb26baedb5b8fd60a36d6f91e6380e8848b2a41a1940f4d2defb68fe5d5d9b269'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 7, '2026-12-30 04:10:44.032+00', 'seat_out', '{"reason":"forfeited","seat":0}', '\x7d58a422b2658c522dc93a0459fe2736ccd58633b8b80b86ecfc00f12f092807'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 8, '2026-12-30 04:10:44.032+00', 'game_finished', '{"reason":"last_seat_left","winner":1}', '\x3ab08aeed4a92a84ff86761f658f37d9d44dbdde186925202b34f43c1dc13c5e'),
	('347416a3-a0b2-8239-a509-49d2f5b82c9a', 1, '2026-12-30 04:10:44.066+00', 'game_created', '{"commitment":"921bb08c2e6f5126d9fdc3597a94d9f1e841fdf2663778ccb38faf6c0c578ee1","game_id":"347416a3-a0b2-8239-a509-49d2f5b82c9a","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":2000,"mode":"even_tempered","on_timeout":"forfeit","public":false,"reserve_secs":0,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":1},"rematch":{"of":"2c91b4ca-855d-464f-b61f-ad3a5fdbb061","winner":"86296a25-a492-4c69-ae49-88bbf0d0a98c"},"rules_version":1}', '\xc43c6294a886ee0b05b8c04771ec5f1b40d684297172a62a5b5dff37769af21f'),
	('347416a3-a0b2-8239-a509-49d2f5b82c9a', 2, '2026-12-30 04:10:44.066+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\x8405f6af70c840f0c2d4bbfaa57555aadff142327a87714e17d8e6107d2ca1c4'),
	('b2cf7fc6-9f94-4b26-871e-3f13274f6223', 1, '2026-12-30 04:10:44.116+00', 'game_created', '{"commitment":"27310dd7698330632b364ec004069fff3de73e197c6040b3c84ab12b09562287","game_id":"b2cf7fc6-9f94-4b26-871e-3f13274f6223","options":{"early_attacks":false,"first_seat":null,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":1}', '\xd939e831388195e935c90cc37aaffaedbe60627b334f6f7fe5e570c9bf8a186e'),
	('b2cf7fc6-9f94-4b26-871e-3f13274f6223', 2, '2026-12-30 04:10:44.116+00', 'player_joined', '{"bot":null,"entropy":"","player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","seat":0}', '\x3045e7b9536f86f53a9cd98f87eae8a32ead21adbf047b94f3292df4a5a8cab3'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 6, '2026-12-30 04:10:44.123+00', 'seat_out', '{"reason":"resigned","seat":0}', '\xb2fc117d7cd255d715d03a02f68d05fc1bb04f966d03865a08c23f1d99f2eb3e'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 7, '2026-12-30 04:10:44.123+00', 'game_finished', '{"reason":"last_seat_left","winner":1}', '\x3030872fa768fbb4e8df5dedd9fe38b1d10f1f4aab46e5c6713fa4f8a2265a2b'),
	('bda64508-5191-4e54-beaf-bca9f36a4de1', 1, '2026-12-30 04:10:44.13+00', 'game_created', '{"commitment":"67440c898f580463c65c8d6362abe6650c33701d653f9e57b7b47daf94e40df1","game_id":"bda64508-5191-4e54-beaf-bca9f36a4de1","options":{"early_attacks":false,"first_seat":0,"lockout_turns":2,"max_turns":10,"mode":"even_tempered","on_timeout":"play","public":false,"reserve_secs":604800,"retire_wilds":false,"seats":2,"slap_window_secs":0,"turn_secs":259200},"rematch":null,"rules_version":2}', '\x2388f711154a63be2e830c44a8caa8f87e8265383b747a2fc986262eb94b12d2');

INSERT INTO public.games VALUES
	('565e901f-d580-41c6-b826-eac612c30f0a', 'cards', '\xebbff1c118d3011d646ce3877239743828046188f409a7fb9e9cb097dc076496', '5e8ab6cdb7f13b86fbe6c2a92aede5a5', 'e0e81b9cb96fa0f7e3c3cff2810fe19f', '{}', NULL, NULL, NULL, NULL),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 'cards', '\xf6a0d1b2a671ff705bc280fc25d03681cd1a08fa1382d39da2423cef32b094c1', '45203971183857e7a9741049254f09ca', 'f0b0d3736b6bf962a640562c8a160039', '{}', NULL, NULL, NULL, NULL),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 'cards', '\xff40ebd34abeb956653444b21d1e47ef46e0938a069e8c9e0bd3774f81400522', '119cfa109051f81cbe2fb6a11ef2fafd', 'ed24a7bc7857a19c34307ef71e575ef4', '{}', NULL, NULL, NULL, NULL),
	('f7fa69a6-4e54-47f5-821b-c404a3a18a5a', 'cards', '\xf849618b4c05a1d36360c6597fc3f952c073ff2382aa487ac791a7e772881d18', 'b57cf2055acd6791aef603747fd037f7', 'dbc3bc4bb407d96589de0851b7c4b5ab', '{}', NULL, NULL, NULL, NULL),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 'cards', '\xd73adc74dfa12c3335e8082b9de51a861c7255126ea6e665b0f06c52068015b4', '0d5accd9e95638f28ade9673e47fa5b2', 'd5f344464cc0c2d3fc18ee3542091e2c', '{}', NULL, NULL, NULL, NULL),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 'cards', '\xbe08955b7895f5befbac3cbcfdc1ccfbc4e3f101269ae4fa0b9c2d9b47fc129c', '5327e74f1611754e4058cfa49f313354', '1610d8cf556562c53b3138c3810ffdb0', '{}', '\xea4a6c63e29c520abef5507b132ec5f9954776aebebe7b92421eea691446d22c', '\xdff88d84072cdba94212b7058ac0c89c7e2555c9d93d6341fc50c13cf79a6e8e6f0cfe8b387b537cae274043b2c363e7cf776df98e144c938584c0b4b443ef06', NULL, NULL),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 'cards', '\x6b4c733260926ff10ec66d418e24e8f91a626b13b2cbfe5a9541157ef642dbd3', '1644feacb07508f9b850f84edefa2cd4', 'aa6ce9c3e1a09ea9fdee100a3045c027', '{}', '\x83c2e4bec6a9c02c7064866b27beaf33fdd96c810efcf16498fe02b281ad7220', '\xc0496e1c3ec0bb562ec939135af5751674d383096a269f863daa67100ff928995731a0e7a865dc85c7b979b34a46c173367836a218c8d620ae57fc14e61a4f02', NULL, '\x63f61d66c1489ab07452f5f239a220186d6e897fafe59826a732f940832868799779e5fd5bf76084bc93b6422d43a024e83b8836e75f1b2bec988378f44c1800'),
	('edbb21a6-e788-4e42-ba54-0c8df7222fc7', 'cards', '\x8e34a77c5dd637f8d49d66eae9111f7d1105cd62e7988d61f78f60052fadd263', 'be2a7c6757bac58aa9d0fa3034185a3f', '6431356cd5696d8fa737c1724ae578ed', '{}', NULL, NULL, NULL, NULL),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 'cards', '\x4ed62b15955e49bde57eddd7bbfb041ee0f5242795b16097c08b51ac29888a97', 'b79064ad35b17b25b3bcd27ca804b823', '6876d34111dfd6f6104383484ea44d8a', '{}', NULL, NULL, NULL, NULL),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 'cards', '\xf84d8358562021475da9a71e99a8604deb9c308feb62d1f9082c5051dc1766c2', 'e05d4c82c6ce63ce89c4262753864a9e', 'c9b3d6fd75d7afaee1bc9bc6e4702bbe', '{}', NULL, NULL, NULL, NULL),
	('74b1e263-6630-43ea-b332-963535ab87f9', 'cards', '\x60b2c9c925c9255d9b89fa89d047fb9f577bdd0b02bb39099a2815945bb14bcd', 'ffc20abd0440703f0eb7342a633e718a', 'a24277377473c06f8c539cec52c7ea3a', '{}', NULL, NULL, 'Friday’s <table>', NULL),
	('154e6680-f664-4555-a5fc-a18614cdef77', 'cards', '\x7ed57f1a5e4a4bd006357dc92ab2b14a034e28585770a4e27329564af2e9e93d', 'd6907ce0f8e2862b7c2a562d035ebebd', 'b605ff86112dfcc45cc87423d8ea7691', '{}', NULL, NULL, NULL, NULL),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 'cards', '\xe8dec25d0d48aefd8f6e754bcde32a3228c0bbb182310316cd2a91200e73acc0', 'ed90c6088c1b0858394dc27918d9bbf5', '2b142f81f8ed20cdac7251090b72074c', '{}', NULL, NULL, NULL, NULL),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 'stacking', '\x442c6c30d37ce20956981b081c67561f7770af26d6603cdf0b025d47e435f90b', '9967488aef9837acd85c888d8431d40f', '42a224595892b9cff1c77c061c5d0146', '{Ana,Ben}', NULL, NULL, NULL, NULL),
	('494a154d-b4b3-41fc-b03e-fb52437ad49b', 'stacking', '\xa6c35eafe715a7922e3c12104d9461f01c79c52818b64a724d2df9c19650f39a', '32b0ef6177aba8a89591015173f8afed', '5e24ecbe04da04b135df378b3ea5bde9', '{Ana,Ben}', NULL, NULL, NULL, NULL),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 'cards', '\xb0eb43d960071c79ed20ba9dc424c36f8f43989987af0ce4d7cb4c4585609b22', '5a53a56c7f5aca8ed4962340608a3484', '202bf54c334cf9d27ea7e2586707aaf6', '{}', NULL, NULL, NULL, NULL),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 'cards', '\x6b98545c798ee1a2c8dbbbc8ee5d06e783024cac790bbd8c701594aa9c36aefa', '98c670cac0da017753a289902c1a60a9', 'acdfe7509bb95ad6d2db1f168b6c9f29', '{}', NULL, NULL, NULL, NULL),
	('271db366-9f1d-426d-a487-2144b4240056', 'cards', '\x94d0da0c96a0f5df0924ef23b8c9ad75ae16f6fd92a0f000f120d9d43a6c0d27', '01d7c72d59a6dfbf4b199d90242efa62', 'e0e8e0de8f5c573d47cf73b4682b32ce', '{}', NULL, NULL, NULL, NULL),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 'cards', '\x608ed6b9c8fd0ad897af749c471064e49777755de74e71494a36a4ba35e4ed10', 'be3ac161807a81accfc79629dc5c6dcc', '97343c4a23b45eb2d296a0190df2be86', '{}', NULL, NULL, NULL, NULL),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 'cards', '\xf1892336ec6532b0869d6e7cae33cbb0f190bc1abe8040b5caffe1b982d867d5', '45ba96c74dac6910f907338cdea18a5e', '8de268a0067b91d4d9533f6a9435ce0b', '{}', NULL, NULL, NULL, NULL),
	('906b9a43-a292-4473-873d-d6f70e381d10', 'cards', '\xc63e29f46e2808be40d9a7bd8bdc3d989fb788749de661c2b147548a8f49ef98', 'e265c460b6cf24726bb0152e3980f637', '1ac9e86f0f9e195181ee7998dbcb0375', '{}', NULL, NULL, NULL, NULL),
	('592d36b3-a70e-4f37-b52b-c9e79e3c1d64', 'cards', '\x2d0e8682e8ec183f902770da353fa78ce81569179ddda0b279d75a82ec86bbd0', 'd74c72b6e5b389e996b5579891c59210', '3e0eb116388e1bcd35b81f3dbc980076', '{}', NULL, NULL, NULL, NULL),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 'cards', '\x3e620c196b06ec4d1493f74090a7321dabae9b394480f609984c8df368cf3fb5', 'd28c23d12d281e11608317fddce8aaab', '018e06384d87ba6eee81d18435c89b43', '{}', NULL, NULL, NULL, NULL),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', 'cards', '\x19c909d0c5cd9c6b7770c43a1142f4c036b1ccda7bb5e7cf83cf1af7e6bc96b4', '5d0f5ed477c7b82b437347169dfbd357', '86c5680a791981a51964e77322e83370', '{}', NULL, NULL, NULL, NULL),
	('d9014592-2791-4ccb-a5f5-43992cf38d7f', 'cards', '\x7511918ade26bd5f77c6da1e96e8d987e99cf4607760c8a2c7bbf4bb98dfa908', '61e072479b680ee0e473e114f9cac2f9', '5f8e3fa69733e8149642e57cb8c10d1d', '{}', NULL, NULL, NULL, NULL),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 'cards', '\xe0e9ca0428275b2f6f55cb662402bd4c5825152759497d3cba6b97c7d7a8186f', '70595da8c4205d00243a9918b1dbebb0', 'b29f0bc30e799bfa455824f1aacde1df', '{}', NULL, NULL, NULL, NULL),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 'cards', '\x95f09fe1dfc23fb27a53cba47a2efac85936fe0ac20c3f3c090635843194f4da', '7bf845e43546c016059c7cce8f5067af', '133646b7cf6b956a7c62ef6b486b2120', '{}', NULL, NULL, NULL, NULL),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 'cards', '\xec0149104e93ccc4ca479b2292f6c8dc0c786eca3bfe2729ed87b5b83d8d4a97', '113ba449560c4b8386fab9ffaf1555eb', 'd2fb31ecc8046c2c214c0f49010fa350', '{}', NULL, NULL, NULL, NULL),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 'cards', '\xaf563237264312134481127aef2bb988ea882e2417d7716ecc94c27845a1c05a', 'f9cf957206cce82c9cdffac92d88a31a', 'b2e7c10a6421134f76f6226523a6b8b1', '{}', NULL, NULL, 'Friday club, round 1, table 1', NULL),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 'cards', '\xc1014121ae3fe121ae2677c231c074050ebc53c9d6e8f9dc17fdde7c690ea2ac', 'ff0d4263b13023ab27bd16f4d131d009', '545f5101de5d54a99c4838e1a7637301', '{}', NULL, NULL, 'Friday club, round 1, table 2', NULL),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 'cards', '\x8f0d119af3fdb6615ffaf5024d6a150fd4ff519cb2000458b82fa1fc3c3b308e', 'e21284db86d7c7e8571cb725ef9b392a', '5eb2e4dd6f5df4aaa5cdf9a91113ba74', '{}', NULL, NULL, 'Friday club, round 1, table 3', NULL),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 'cards', '\x77811fc56319f03faee5b5b445f30774a65a83049c746dd24287cb9ebf3d551f', '190292a66381a9657f44767889d7b75b', '1c9ba41b0a236fc30297993a112c6e17', '{}', NULL, NULL, 'Friday club, round 2, table 1', NULL),
	('e2634b98-532f-48d3-b170-557162c77eec', 'cards', '\xfa4ac812e8d740cec07ad8a95fee0a5f8087218fd8233333107602c74451c21a', '7534042e6ce4c5a2b4b11801c1f34ed9', '4862d40ad0f39ed7940a58eef5b93b7d', '{}', NULL, NULL, 'Friday club, round 2, table 2', NULL),
	('3420b6c9-2eb8-4637-994b-49b7e5622751', 'cards', '\xe741aad00422cc79dd3cc3afe0bde9039ad6578acb2d260008e9873ca49c67d7', '0707decf9e67a0aed1505dfc75a03548', '45837256e623f89b4492ed1a06e19923', '{}', NULL, NULL, 'Friday club, round 2, table 3', NULL),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', 'cards', '\x70f0b13855c1ab4b14bc3882567cf73820fba7ccaff76a817e8f0469fa64bd97', 'ccaaf69f4d038ee1d1e04de572a75f73', '868afb3d76b11f49b6b58f5102d69aab', '{}', NULL, NULL, NULL, NULL),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', 'cards', '\x900d8c3ce76ad46ec4731012852e336fcb881ea3d5325392441b5dc8ee2faa19', 'df6c0362ccfa38e91e55ff437552c262', '1258813a061bd6609b0b3abfaa459fd6', '{}', NULL, NULL, NULL, NULL),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 'cards', '\xb123049cbf3350513e5ae2cd8b979153bf11dc1f8f213b46707e62422bfc7156', 'e6c23323ac7e796f610eb6952e80cbd0', '28f6d3f5d90ddb9cb43970639726dec2', '{}', NULL, NULL, NULL, NULL),
	('cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', 'cards', '\x39870a37248f56cfdd14265f32d812504c694d0fd20ec2120a4ebfd71476d186', '7b2caddc40f2b8ed8c9263770ff60be3', '7a7213876f753fb9d5a04c6899e713e8', '{}', NULL, NULL, NULL, NULL),
	('46ae5736-e9cf-489b-9fa5-9fb9648f599f', 'cards', '\x7f111597da799da2eed8cc357c83955c75de34ae38cfe49ae6082b7a79e83c0a', '34010af9867cea31732117541ca9a423', '92855c98a7c347ce171805bc4bb33f9e', '{}', NULL, NULL, NULL, NULL),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', 'cards', '\xc54a6ce070bb4781240e8f180bbfa51f07cc28be7cc4eb8681ed954fd332eb84', 'cf7ddf215364e64556c086e7777c9ddd', '54a9b81dd21965d87b2b69c73a31a2fb', '{}', NULL, NULL, NULL, NULL),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 'cards', '\x6ef4719afc51a9a25716c06c3b74b6b2e785f72d79b9cbf3de1af095c8e1897f', 'fb83bb98e0d0f41b018e5a1a73f6441c', '8f4112633425b52940e33ea663697860', '{}', NULL, NULL, NULL, NULL),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', 'cards', '\xa738598da299a7d1abe79131507b30baa0d0e0d75522846d8ab93ce2356bcf43', '93a94aafddcafb3e6a4c501f794dc659', '1b489ba0cb3446d2631229f8c4b5305f', '{}', NULL, NULL, NULL, NULL),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 'cards', '\x77cd9c0047d360f7e3e354fafefc70b0adc4627e4fcf9f05840b9f8fe199ceee', '2074c49a5754bb03adc4394991ab2373', 'f811bee5f55463d46b086a2fd2bb146b', '{}', NULL, NULL, NULL, NULL),
	('347416a3-a0b2-8239-a509-49d2f5b82c9a', 'cards', '\x9230d623866198b03401cdd45ea96dae33f9b33a00085c00226ae788625180f9', '75901747bb9dff1381fb1bd7ff2d39ab', '227f0a0b122ac44ae1f1c8c59d201c1f', '{}', NULL, NULL, NULL, NULL),
	('b2cf7fc6-9f94-4b26-871e-3f13274f6223', 'cards', '\x6eb1ad65c4fdc6ea4e4af2b4011419f36b147987ff7fb3123c553fea61e8a306', 'fe0e572256f2c5a30824121f73d63b05', '8f923da0f7d463fe02a50d7262f114d0', '{}', NULL, NULL, NULL, NULL),
	('bda64508-5191-4e54-beaf-bca9f36a4de1', 'cards', '\xd5f40f9395e32ed12d0a42d6b824b528413830f6f5e35f9e08797f15922c5574', '2169cd291d018c27b3d489b8270463dd', 'bd832c62b1092faf8986ddcd4ff79467', '{}', NULL, NULL, 'Monday club, round 1, table 1', NULL);

INSERT INTO public.handovers VALUES
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 0, '6ef42082-daf4-4771-9c64-8e92430d9a3a', 2, 'd238dd7dc675d47e1a56471c8c281d65'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 1, 'd1b09687-302f-484d-b75d-d820b9f32310', 3, '1e354231a71516613174d1ec72d1c0e7'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 1, 'd1b09687-302f-484d-b75d-d820b9f32310', 8, '756238d751c26c6198724eca9d8c7724'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 1, '727531d2-9daf-47ab-a66f-56062b74eff0', 3, '50969bd62e34173b6b85e0d1d52514aa');

INSERT INTO public.idempotency_keys VALUES
	('746084ab-92a9-4842-aeb4-ea7bafb32a67', 'rename', '\x89796fdf1ce291f49c7e195bdbd7b1d5893e2631ec4f8a3dd6e2c07180cfd7cb', '{"id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","name":"Rob","email":"bob@example.com","email_confirmed":true,"pending_email":null,"subscribed":true,"turn_mail":"at_once","challenges":"known","program":false,"email_problem":null,"time_zone":null,"created_at":"2026-12-30T04:10:09.585Z"}', '2026-12-30 04:10:10.416898+00'),
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'revoke', '\x429f95fd610ebc34cdeafb79f078859e53daa81e21d804655b6f2ba8a7cc7f76', 'null', '2026-12-30 04:10:10.436639+00'),
	('86296a25-a492-4c69-ae49-88bbf0d0a98c', 'rematch', '\x0a4666d489fe0dd91bae29b337207a3f5540f9cc9f4e464a66ba073271e52018', '{"game_id":"f6504631-f165-84c6-886d-af7e7d8270a2","seq":2,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes"}}', '2026-12-30 04:10:11.994346+00'),
	('e06f9338-6d37-47dd-9066-e80e4e264811', 'rematch', '\x0a4666d489fe0dd91bae29b337207a3f5540f9cc9f4e464a66ba073271e52018', '{"game_id":"f6504631-f165-84c6-886d-af7e7d8270a2","seq":5,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes","e06f9338-6d37-47dd-9066-e80e4e264811":"Zoë"}}', '2026-12-30 04:10:12.006615+00'),
	('86296a25-a492-4c69-ae49-88bbf0d0a98c', 'leave', '\xcdb0cdaaa25f0581cbc7caeb042f9b4ebe4aa4c2bf117f7cdf4f455dc974f000', '{"game_id":"f7fa69a6-4e54-47f5-821b-c404a3a18a5a","seq":3,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes"}}', '2026-12-30 04:10:12.01778+00'),
	('86296a25-a492-4c69-ae49-88bbf0d0a98c', 'create', '\xa060403ca230a1b577143480e7412593e08b36c9cee785fe4882159c79c9895d', '{"game_id":"edbb21a6-e788-4e42-ba54-0c8df7222fc7","seq":2,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes"}}', '2026-12-30 04:10:12.447272+00'),
	('86296a25-a492-4c69-ae49-88bbf0d0a98c', 'bot', '\x84b4453e2a6cb59d8de7fc7726df9f83421c8c2592af77d3d091fc47b653f3d2', '{"game_id":"edbb21a6-e788-4e42-ba54-0c8df7222fc7","seq":3,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes"}}', '2026-12-30 04:10:12.459148+00'),
	('e06f9338-6d37-47dd-9066-e80e4e264811', 'join', '\x52b80b624df6a064edff77007fbd969deca1918bdfcd8d9c4a6e65bb7cdee032', '{"game_id":"edbb21a6-e788-4e42-ba54-0c8df7222fc7","seq":4,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes","e06f9338-6d37-47dd-9066-e80e4e264811":"Zoë"}}', '2026-12-30 04:10:12.464441+00'),
	('e06f9338-6d37-47dd-9066-e80e4e264811', 'draw', '\x7da45f2de211eb97ff3d091ad5fa1c1e5a8eebed2d0e7555fac16dc9aec59d6d', '{"game_id":"5fbb83b3-bec2-44c7-8735-649470e725f9","seq":18,"names":{"e06f9338-6d37-47dd-9066-e80e4e264811":"Zoë"}}', '2026-12-30 04:10:12.627799+00'),
	('e06f9338-6d37-47dd-9066-e80e4e264811', 'orders', '\x84b4587e3ad70faa04e76945682183b410cdad7b832aab6117af9dd672d47ffa', '{"game_id":"eb12230e-f437-4b83-8ad0-99a0d5c01551","seq":7,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes","e06f9338-6d37-47dd-9066-e80e4e264811":"Zoë","fb2e2886-2566-4946-96a6-b22266690c67":"Uma"}}', '2026-12-30 04:10:12.648653+00'),
	('86296a25-a492-4c69-ae49-88bbf0d0a98c', 'stacked', '\x29553c1846de404d2829ec5860daa776ee4d916064bb8579eab0a2158e33ac86', '{"game_id":"b1480b19-3ada-45de-96f0-d40a2cbc8726","seq":1,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes"}}', '2026-12-30 04:10:27.097582+00'),
	('86296a25-a492-4c69-ae49-88bbf0d0a98c', 'stacking', '\x29553c1846de404d2829ec5860daa776ee4d916064bb8579eab0a2158e33ac86', '{"game_id":"494a154d-b4b3-41fc-b03e-fb52437ad49b","seq":1,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes"}}', '2026-12-30 04:10:27.199114+00'),
	('86296a25-a492-4c69-ae49-88bbf0d0a98c', 'spin', '\x5f24bd205933dd6cd13fe4568a1317bbf9b995a96ec6b67adeb73142a7a1695d', '{"game_id":"494a154d-b4b3-41fc-b03e-fb52437ad49b","seq":4,"names":{"86296a25-a492-4c69-ae49-88bbf0d0a98c":"Wes"}}', '2026-12-30 04:10:27.214043+00'),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', 'say', '\xd416080e6fc1b72dc0f1ac3619dbba4c97123ca43816d16651737c92ee48b03e', '{"number":1,"player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","name":"Ivy","text":"Aloha, <b>Māui</b>!","at":"2026-12-30T04:10:27.256Z"}', '2026-12-30 04:10:27.257474+00'),
	('e3a2dd50-f7c9-482d-8f6c-412483c630a9', 'away', '\xab8826b2ce9dce4ecfaeb8cc4da67509b7c740e95e95ebfcff49583d33f00601', '{"until":"2026-12-31T04:10:27.000Z","bot":"normal"}', '2026-12-30 04:10:27.503136+00'),
	('d1b09687-302f-484d-b75d-d820b9f32310', 'time', '\x122b4f13631ef52baf9d4b1ddb865f1dc0630fed609ae9159b01e7d2294eda8e', '{"game_id":"33c7e22f-1107-400a-84fb-0f77761ccd16","seq":6,"names":{"d1b09687-302f-484d-b75d-d820b9f32310":"Lee","f6375104-61ed-4eb9-8cca-7b532b43e590":"Xia"}}', '2026-12-30 04:10:27.706824+00'),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', 'challenge', '\x2c106305db244aeeda33e46f73a02e2ea50d89336a8687d2176adc8e3bf5e5b2', '{"game_id":"592d36b3-a70e-4f37-b52b-c9e79e3c1d64","seq":2,"names":{"7014413f-08f0-43b0-a2c6-84517cb665ce":"Ivy"}}', '2026-12-30 04:10:28.046217+00'),
	('d1b09687-302f-484d-b75d-d820b9f32310', 'decline', '\x7e655bd837ce2de4c8e241c2a276787a82c15a66907e11cd5141b5473171ce6b', 'null', '2026-12-30 04:10:28.217231+00'),
	('6ef42082-daf4-4771-9c64-8e92430d9a3a', '✉0c6fb0d90b3cc08cdf995c2337cf20a5338fc479f568075108bba417ab1ac5ca:reading', '\x0c6fb0d90b3cc08cdf995c2337cf20a5338fc479f568075108bba417ab1ac5ca', '[{"Do":[{"arrange":{"offer_seat":0}}]},5,"playing"]', '2026-12-30 04:10:30.971158+00'),
	('6ef42082-daf4-4771-9c64-8e92430d9a3a', '✉0c6fb0d90b3cc08cdf995c2337cf20a5338fc479f568075108bba417ab1ac5ca:0', '\x0c6fb0d90b3cc08cdf995c2337cf20a5338fc479f568075108bba417ab1ac5ca', '{"invite":"d238dd7dc675d47e1a56471c8c281d65","seat":0}', '2026-12-30 04:10:30.973244+00'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'Friday club', '\x39e517cf732b6648f0f84c7c33bf511652e128cd97347a6474eb07792a62140f', '{"id":"e5c8ce49-3d59-41c3-8974-9401c78f01ad","name":"Friday club","organiser_id":"a4b6aa9c-b1fd-40e5-a74b-9c3379988161","invite":"89cbb6cf04a5db296d3d032acc009e5b","watch_key":"562277e2e34f74c1d99340143725e172"}', '2026-12-30 04:10:36.39231+00'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'round 1, table 1', '\x01540e6e2fc8c95e66adec5c160603fbd8964453eb5055501c82c27e4c173545', '{"number":1,"tables":[{"number":1,"game_id":"81bdb721-d025-471a-8336-b1a53d3bc1f5","players":["7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286","c9046f4c-c025-4835-bbf7-1f97ab779af8"]},{"number":2,"game_id":"bf7a47cb-e645-4edd-b817-b4f334255cad","players":["fc134053-7549-4462-82f8-9e5d22379d6c","832f80b1-6c50-4f7d-bc4f-9774edf6e40e"]},{"number":3,"game_id":"0ba18101-7035-403c-9db5-8b3f34f227f6","players":["3bfb27a7-0888-4ee4-b3cc-739499522cb9","fa426cd0-8c7f-4386-a21f-904129355b86","5a01f4ca-cf69-47a5-8318-41c074de0c53"]}]}', '2026-12-30 04:10:36.456995+00'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'round 2, ended', '\x01540e6e2fc8c95e66adec5c160603fbd8964453eb5055501c82c27e4c173545', '{"number":2,"tables":[{"number":1,"game_id":"1d5526f6-c477-49be-8884-7600fdc404ac","players":["c9046f4c-c025-4835-bbf7-1f97ab779af8","3bfb27a7-0888-4ee4-b3cc-739499522cb9"]},{"number":2,"game_id":"e2634b98-532f-48d3-b170-557162c77eec","players":["5a01f4ca-cf69-47a5-8318-41c074de0c53","7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286"]},{"number":3,"game_id":"3420b6c9-2eb8-4637-994b-49b7e5622751","players":["fa426cd0-8c7f-4386-a21f-904129355b86","fc134053-7549-4462-82f8-9e5d22379d6c"]}]}', '2026-12-30 04:10:37.315433+00'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'Monday club', '\x826a94ba86f6cc17bd4b3046cb1a797d0655e0cd9ad934da2117709f08d92f71', '{"id":"7be69a2f-55c0-4436-b3c5-ee8263cad64f","name":"Monday club","organiser_id":"a4b6aa9c-b1fd-40e5-a74b-9c3379988161","invite":"8142f518e5a9525cce1e001bacd1d729","watch_key":"40089239795ad2db7b4c5a5f0f2a3108"}', '2026-12-30 04:10:37.699861+00'),
	('746084ab-92a9-4842-aeb4-ea7bafb32a67', '✉1b516f59d78d9fa1652c5595f18b8380eabfe4667ca3f5820513884113b3599e:reading', '\x1b516f59d78d9fa1652c5595f18b8380eabfe4667ca3f5820513884113b3599e', '[{"Ask":["Resigning",[[{"act":{"type":"draw","from":"deck"}},{"act":{"type":"resign"}}]]]},5,"playing"]', '2026-12-30 04:10:38.896813+00'),
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'Erin', '\x988ffc35d559b3a85c8e464a91aee237a31ea90794af7bc6c5077482e73b9df5', 'null', '2026-12-30 04:10:40.287774+00'),
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'Finn', '\xa45af1f9ce58025ad495056e40992cf4b624193cb9bd13f316b226d2607965b5', 'null', '2026-12-30 04:10:40.870866+00'),
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '✉831c0b885cff5065cef0abc0f56cdac61519ca8d31eba1a86ec17b7b27d0fa28:reading', '\x831c0b885cff5065cef0abc0f56cdac61519ca8d31eba1a86ec17b7b27d0fa28', '["NoMove",5,"playing"]', '2026-12-30 04:10:44.097153+00'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'Monday''s table', '\x635111f9e984e1bb21319e105caee40206e2520841043b1b468c8be28b66c460', '{"number":1,"tables":[{"number":1,"game_id":"bda64508-5191-4e54-beaf-bca9f36a4de1","players":["86296a25-a492-4c69-ae49-88bbf0d0a98c","e06f9338-6d37-47dd-9066-e80e4e264811"]}]}', '2026-12-30 04:10:44.130115+00');

INSERT INTO public.imported_names VALUES
	('529abb07-62e0-b389-f92d-a180397aa0ea', 'Cy'),
	('70b14d4b-d785-de17-bb63-769cb606b162', 'Bo'),
	('a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e', 'Alana'),
	('2ba6d928-bb2f-4590-98a9-ac73f6a2590d', 'Alana'),
	('6b25d8fe-f260-4965-a075-3b7db9c961e4', 'Cy'),
	('9b0ae5b6-710f-4fbe-aae8-ae6c40f436d8', 'Bo');

INSERT INTO public.inbound_mail VALUES
	('\x6bf10fb321822989f3d029c6c7ae3a6e946e5be7cdd5f69c6c9c56af41227384', '2026-12-30 04:10:30.503+00'),
	('\x0c6fb0d90b3cc08cdf995c2337cf20a5338fc479f568075108bba417ab1ac5ca', '2026-12-30 04:10:30.975+00'),
	('\x1b516f59d78d9fa1652c5595f18b8380eabfe4667ca3f5820513884113b3599e', '2026-12-30 04:10:38.898+00'),
	('\x3b687f367790c81e03106c7aae9a52c11677eecb8f0678820cbad0afafe56208', '2026-12-30 04:10:42.195+00'),
	('\x831c0b885cff5065cef0abc0f56cdac61519ca8d31eba1a86ec17b7b27d0fa28', '2026-12-30 04:10:44.099+00');

INSERT INTO public.invitations VALUES
	('24be26f4-a2a6-49be-895d-968683361474', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '7014413f-08f0-43b0-a2c6-84517cb665ce', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, '2026-12-30 04:10:28.038+00', NULL),
	('eb4edeab-1a4c-40b0-847d-7e31c05f5b41', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '7014413f-08f0-43b0-a2c6-84517cb665ce', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', NULL, '2026-12-30 04:10:28.038+00', NULL),
	('8708da36-b7f1-44e6-81ee-a57723b0ec87', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '7014413f-08f0-43b0-a2c6-84517cb665ce', '727531d2-9daf-47ab-a66f-56062b74eff0', NULL, '2026-12-30 04:10:28.038+00', NULL),
	('fd420f2f-ec1b-4084-a2b7-3556466caa74', '592d36b3-a70e-4f37-b52b-c9e79e3c1d64', NULL, '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd1b09687-302f-484d-b75d-d820b9f32310', 'declined', '2026-12-30 04:10:28.038+00', NULL),
	('2793d8a0-16eb-4700-8d21-767e31fe7146', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', 'accepted@example.com', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'd1b09687-302f-484d-b75d-d820b9f32310', NULL, '2026-12-30 04:10:29.349+00', NULL),
	('c71b5ee0-7f6e-4d69-89fc-4f0f327a5c75', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', 'declined@example.com', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'declined', '2026-12-30 04:10:29.609+00', NULL),
	('04dc3e04-eb35-470c-870a-33cf18ffdaa4', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', 'withdrawn@example.com', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'withdrawn', '2026-12-30 04:10:29.867+00', NULL),
	('f8f5b492-3949-4f89-a247-f167a26b4464', 'd9014592-2791-4ccb-a5f5-43992cf38d7f', 'bounced@example.com', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, NULL, '2026-12-30 04:10:30.167+00', 'Mail to bounced@example.com came back: it could not be delivered.'),
	('1cf90e8d-b3f2-4378-b6af-3398f263dfd8', '81bdb721-d025-471a-8336-b1a53d3bc1f5', NULL, NULL, '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, '2026-12-30 04:10:36.453+00', NULL),
	('a3a70995-9381-408f-a13a-654034463e3b', '81bdb721-d025-471a-8336-b1a53d3bc1f5', NULL, NULL, 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, '2026-12-30 04:10:36.453+00', NULL),
	('ae94923d-3d94-45b7-a26d-42d9397d3c00', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, NULL, '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, '2026-12-30 04:10:36.453+00', NULL),
	('07e90173-3eab-4dc6-b243-4b46a893ac60', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, NULL, 'fc134053-7549-4462-82f8-9e5d22379d6c', NULL, '2026-12-30 04:10:36.453+00', NULL),
	('1be5768a-327c-4c7d-ad9c-088e9981242c', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, NULL, 'fa426cd0-8c7f-4386-a21f-904129355b86', NULL, '2026-12-30 04:10:36.453+00', NULL),
	('f45767ee-ad77-4d2e-9c79-44b5f66132f4', '0ba18101-7035-403c-9db5-8b3f34f227f6', NULL, NULL, '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, '2026-12-30 04:10:36.453+00', NULL),
	('cd3e8aa2-2a3c-4c09-bab3-e5979f025d11', 'bf7a47cb-e645-4edd-b817-b4f334255cad', NULL, NULL, '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'withdrawn', '2026-12-30 04:10:36.453+00', NULL),
	('4871e499-13cc-49ee-b4c7-88fd74daf43c', 'e2634b98-532f-48d3-b170-557162c77eec', NULL, NULL, '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, '2026-12-30 04:10:37.315+00', NULL),
	('fc45e8c3-db9b-4cb0-8fd4-ddb8a770a899', '1d5526f6-c477-49be-8884-7600fdc404ac', NULL, NULL, 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, '2026-12-30 04:10:37.315+00', NULL),
	('f5abfc8d-3417-4652-bf22-5632e5b00836', 'e2634b98-532f-48d3-b170-557162c77eec', NULL, NULL, '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, '2026-12-30 04:10:37.315+00', NULL),
	('95e9d83c-92be-4938-a96e-bdab16bee1ca', '3420b6c9-2eb8-4637-994b-49b7e5622751', NULL, NULL, 'fc134053-7549-4462-82f8-9e5d22379d6c', NULL, '2026-12-30 04:10:37.315+00', NULL),
	('4b53e8d9-69db-499f-8a21-509262331ba2', '3420b6c9-2eb8-4637-994b-49b7e5622751', NULL, NULL, 'fa426cd0-8c7f-4386-a21f-904129355b86', NULL, '2026-12-30 04:10:37.315+00', NULL),
	('128c8969-e247-426b-96b4-d68394266a10', '1d5526f6-c477-49be-8884-7600fdc404ac', NULL, NULL, '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, '2026-12-30 04:10:37.315+00', NULL),
	('f3bbd412-9915-475c-810c-ae8d65e7a13a', '46ae5736-e9cf-489b-9fa5-9fb9648f599f', 'erin@example.com', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, NULL, '2026-12-30 04:10:40.294+00', NULL),
	('8c73ed07-5d9e-4724-bc1b-ebee586f781e', '46ae5736-e9cf-489b-9fa5-9fb9648f599f', 'finn@example.com', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, NULL, '2026-12-30 04:10:40.873+00', NULL),
	('d0919862-3d9a-48a4-b690-2618bfe2ca56', '46ae5736-e9cf-489b-9fa5-9fb9648f599f', 'hana@example.com', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, NULL, '2026-12-30 04:10:44.086+00', NULL),
	('a5491a8a-16bc-4185-bdbb-430c0dd9771a', 'b2cf7fc6-9f94-4b26-871e-3f13274f6223', NULL, '86296a25-a492-4c69-ae49-88bbf0d0a98c', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, '2026-12-30 04:10:44.113+00', NULL),
	('776c81d6-3f5a-4ef9-92cc-4aaa2aad64bb', 'bda64508-5191-4e54-beaf-bca9f36a4de1', NULL, NULL, '86296a25-a492-4c69-ae49-88bbf0d0a98c', NULL, '2026-12-30 04:10:44.13+00', NULL),
	('e008b59d-2b63-4540-85c4-1d66a59ca4b8', 'bda64508-5191-4e54-beaf-bca9f36a4de1', NULL, NULL, 'e06f9338-6d37-47dd-9066-e80e4e264811', NULL, '2026-12-30 04:10:44.13+00', NULL);

INSERT INTO public.league_members VALUES
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', false),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', false),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', '5a01f4ca-cf69-47a5-8318-41c074de0c53', false),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', 'fc134053-7549-4462-82f8-9e5d22379d6c', false),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', 'fa426cd0-8c7f-4386-a21f-904129355b86', false),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', false),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', true),
	('7be69a2f-55c0-4436-b3c5-ee8263cad64f', '86296a25-a492-4c69-ae49-88bbf0d0a98c', false),
	('7be69a2f-55c0-4436-b3c5-ee8263cad64f', 'e06f9338-6d37-47dd-9066-e80e4e264811', false);

INSERT INTO public.league_tables VALUES
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 'e5c8ce49-3d59-41c3-8974-9401c78f01ad', 1, 1, '{7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286,c9046f4c-c025-4835-bbf7-1f97ab779af8}'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 'e5c8ce49-3d59-41c3-8974-9401c78f01ad', 1, 2, '{fc134053-7549-4462-82f8-9e5d22379d6c,832f80b1-6c50-4f7d-bc4f-9774edf6e40e}'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 'e5c8ce49-3d59-41c3-8974-9401c78f01ad', 1, 3, '{3bfb27a7-0888-4ee4-b3cc-739499522cb9,fa426cd0-8c7f-4386-a21f-904129355b86,5a01f4ca-cf69-47a5-8318-41c074de0c53}'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 'e5c8ce49-3d59-41c3-8974-9401c78f01ad', 2, 1, '{c9046f4c-c025-4835-bbf7-1f97ab779af8,3bfb27a7-0888-4ee4-b3cc-739499522cb9}'),
	('e2634b98-532f-48d3-b170-557162c77eec', 'e5c8ce49-3d59-41c3-8974-9401c78f01ad', 2, 2, '{5a01f4ca-cf69-47a5-8318-41c074de0c53,7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286}'),
	('3420b6c9-2eb8-4637-994b-49b7e5622751', 'e5c8ce49-3d59-41c3-8974-9401c78f01ad', 2, 3, '{fa426cd0-8c7f-4386-a21f-904129355b86,fc134053-7549-4462-82f8-9e5d22379d6c}'),
	('bda64508-5191-4e54-beaf-bca9f36a4de1', '7be69a2f-55c0-4436-b3c5-ee8263cad64f', 1, 1, '{86296a25-a492-4c69-ae49-88bbf0d0a98c,e06f9338-6d37-47dd-9066-e80e4e264811}');

INSERT INTO public.leagues VALUES
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', 'Friday club', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'e05dcf86e9b6ad63ba8da5a5dd9bdbf3', '562277e2e34f74c1d99340143725e172', '2026-12-30 04:10:36.393+00'),
	('7be69a2f-55c0-4436-b3c5-ee8263cad64f', 'Monday club', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '8142f518e5a9525cce1e001bacd1d729', '40089239795ad2db7b4c5a5f0f2a3108', '2026-12-30 04:10:37.702+00');

INSERT INTO public.letters_asked VALUES
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '\xff8d9819fc0e12bf0d24892e45987e249a28dce836a85cad60e28eaaa8c6d976', 'confirmation', '2026-12-30 04:10:09.62+00'),
	('746084ab-92a9-4842-aeb4-ea7bafb32a67', '\x5ff860bf1190596c7188ab851db691f0f3169c453936e9e1eba2f9a47f7a0018', 'confirmation', '2026-12-30 04:10:09.854+00'),
	('fb2e2886-2566-4946-96a6-b22266690c67', '\xb32f60b15927d61f6c819a3edae914b44fac95c38edd76ce69dd21c0a4a0f340', 'confirmation', '2026-12-30 04:10:10.125+00'),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', '\xb9becd1fa9fd7b38737f7701d5cdc477c1c6a88eab06d250e37eac1b0ee61d8a', 'confirmation', '2026-12-30 04:10:10.486+00'),
	('6ef42082-daf4-4771-9c64-8e92430d9a3a', '\x32023064c99bdd80005be565f7bcd3282c55e4981c5a5a63f1d2d84be7af258d', 'confirmation', '2026-12-30 04:10:10.701+00'),
	('0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', '\x5d9a0087d4ccdb9bc50e88c4713479119e48a326fd360d647cf1643f3cae13e7', 'confirmation', '2026-12-30 04:10:10.975+00'),
	('0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', '\x2419ed31a89b479d93ad0f48b67c7d6ceb36e1d9ff900f456b57071223da9d4d', 'confirmation', '2026-12-30 04:10:11.199+00'),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', '\x081f61ffa747d7302b479cd69157eaae0ec376d0168783dee815c09077ae1c4f', 'invitation', '2026-12-30 04:10:29.347+00'),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', '\x18244a86c303426eb0d1fcd104b1caa4465d07cdcf2ac4cb1cee3011dfbab126', 'invitation', '2026-12-30 04:10:29.607+00'),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', '\x07aef5eecdfdc974d2007a8453bb7dff05c0279bae91bbb9b17c7c5bc1350719', 'invitation', '2026-12-30 04:10:29.866+00'),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', '\xe19335cf67a7ba7ae5769a0f5eaaea3440d85787cb621261d0863c553455d05c', 'invitation', '2026-12-30 04:10:30.165+00'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '\x391c15eaa9c42d2e5f2609f65ae54ac8220c0730e58cbc9c937a96156d48b330', 'confirmation', '2026-12-30 04:10:34.362+00'),
	('7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', '\xac4b808efd8e7ca7ad45467d6533919fae659b09c33ce62cf86656fa59d5a6ff', 'confirmation', '2026-12-30 04:10:34.546+00'),
	('c9046f4c-c025-4835-bbf7-1f97ab779af8', '\x0d16cb17ed3a5471cb12bd32c92a877b346efecf3953cfe22a8b5090477639a0', 'confirmation', '2026-12-30 04:10:34.818+00'),
	('5a01f4ca-cf69-47a5-8318-41c074de0c53', '\xdc36063b6eb6844495c86487dd8524c61879a9d849944f59f5ca6302386dd9ed', 'confirmation', '2026-12-30 04:10:35.089+00'),
	('fc134053-7549-4462-82f8-9e5d22379d6c', '\xcd25a6171969f2a3c6e35c7667e3908ef1bd2424241db04411a0eec454ca6c16', 'confirmation', '2026-12-30 04:10:35.36+00'),
	('832f80b1-6c50-4f7d-bc4f-9774edf6e40e', '\x638e0c9261da772efc4b56fccf82522e35b3fd4619adf931edc5348c3edc591f', 'confirmation', '2026-12-30 04:10:35.633+00'),
	('fa426cd0-8c7f-4386-a21f-904129355b86', '\xfd0e04754c54c8ebd5e607e6911fdeb10ba935f7ef128798d9c65dc498080988', 'confirmation', '2026-12-30 04:10:35.908+00'),
	('3bfb27a7-0888-4ee4-b3cc-739499522cb9', '\xf61435f85c7afac7be318372515f3d8f578cbf8d5b6d5d81260f9640579b96d9', 'confirmation', '2026-12-30 04:10:36.125+00'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '\xe767f9ad378ffd1e179c9af19326070353b67764083fd552861660c8af41eb73', 'league_invitation', '2026-12-30 04:10:37.067+00'),
	('1d6018da-26f8-4ff9-8999-f65813551ed8', '\xe0d47ca1bc1eb62e650fc1fd660a9bfbf7cba8dc6337d81df7ea9aa9071a24a5', 'confirmation', '2026-12-30 04:10:39.973+00'),
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '\x405340cd9ac94b08b93800aee3f0db2dd673256bc318987e51e177eb53cca1b2', 'invitation', '2026-12-30 04:10:40.293+00'),
	('b9404baa-1782-40d5-b407-bac878e818b0', '\xc8cf6521c193fc743c7fadcd8be04e983724764efa65b3c3913b6d22f086a11f', 'confirmation', '2026-12-30 04:10:40.558+00'),
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '\x2712a31477ed481dcd50a76f659865abd7e3a594e6397c7fd821fba7c459dfcc', 'invitation', '2026-12-30 04:10:40.872+00'),
	(NULL, '\xff8d9819fc0e12bf0d24892e45987e249a28dce836a85cad60e28eaaa8c6d976', 'sign_in', '2026-12-30 04:10:41.128+00'),
	('379d0d31-ae33-4091-a36c-21439abc6666', '\x8ec9ba7b59b5cb6186547c9d526ceb53f1fe69eb56d3b1f3c0cf627751bf48e9', 'confirmation', '2026-12-30 04:10:41.388+00'),
	('9536c166-1351-41c3-a537-d437d5cf8158', '\x98f7851917258d509c7f45737b9d27d036a29017e7885716a7610eb9a709927e', 'confirmation', '2026-12-30 04:10:41.658+00'),
	('4c11e365-9364-4b49-b881-32530e2d65b0', '\xb208d7496d08876b54cfc77574a9954d40119ced7c99654292e2b8651fa2da6b', 'confirmation', '2026-12-30 04:10:44.075+00'),
	(NULL, '\x5ff860bf1190596c7188ab851db691f0f3169c453936e9e1eba2f9a47f7a0018', 'sign_in', '2026-12-30 04:10:44.079+00'),
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '\xca70ecf5ca38f2c62ad714b7334004f3badeff5470a1a751dad87c78af6b32af', 'invitation', '2026-12-30 04:10:44.085+00'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '\x907465a2e090b434bbd8fc51c5b13ebfe593862fc822935debf4de0cc4df2fa4', 'league_invitation', '2026-12-30 04:10:44.16+00');

INSERT INTO public.message_counts VALUES
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 3),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 1);

INSERT INTO public.message_readers VALUES
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 'd1b09687-302f-484d-b75d-d820b9f32310', true, 0, NULL),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', '7014413f-08f0-43b0-a2c6-84517cb665ce', false, 3, NULL),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', '6ef42082-daf4-4771-9c64-8e92430d9a3a', false, 3, '2026-12-30 04:10:27.319+00'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', '746084ab-92a9-4842-aeb4-ea7bafb32a67', false, 0, '2026-12-30 04:10:44.104+00');

INSERT INTO public.messages VALUES
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 1, '7014413f-08f0-43b0-a2c6-84517cb665ce', 'Aloha, <b>Māui</b>!', '2026-12-30 04:10:27.256+00'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 3, 'd1b09687-302f-484d-b75d-d820b9f32310', 'Good luck, @Jon.', '2026-12-30 04:10:27.319+00'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 1, '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'Well played, @Bob.', '2026-12-30 04:10:44.104+00');

INSERT INTO public.mutes VALUES
	('7014413f-08f0-43b0-a2c6-84517cb665ce', '1bc21caf-946b-4cbe-9870-9550f7625d49', true);

INSERT INTO public.opt_outs VALUES
	('\xb32f60b15927d61f6c819a3edae914b44fac95c38edd76ce69dd21c0a4a0f340', '2026-12-30 04:10:10.409+00');

INSERT INTO public.outbox VALUES
	('4e1f3b6b-6e07-438d-b201-def5def928ce', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'alice@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:09.62+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:09.814+00', false, DEFAULT, '9c16331c-b26a-47ea-a0bb-76a6e2583a1d'),
	('f89075af-f800-4fb5-889a-5083c04c36e9', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:09.854+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:10.099+00', false, DEFAULT, 'f3ef63a1-27c8-4eb5-be16-6b8879b23639'),
	('47ddddde-fa8c-4cdc-ab9d-dc1181887b1c', 'fb2e2886-2566-4946-96a6-b22266690c67', NULL, 'uma@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:10.125+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:10.372+00', false, DEFAULT, '75865e0b-f858-4531-8266-c338ff2f8fad'),
	('50d2fce8-704a-4ef8-b070-8811902c3cc0', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:10.486+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:10.645+00', false, DEFAULT, '15540427-3970-4e6b-8275-b9a20839e4ee'),
	('21fd2e63-bfad-487d-9520-6c5d9c924a4b', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:10.701+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:10.912+00', false, DEFAULT, 'ebe632d5-093d-42fe-9ce8-7ae58febe490'),
	('57816e14-0c03-4b0b-9448-84c3cdfc5702', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', NULL, 'kim@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:10.975+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:11.179+00', false, DEFAULT, '415ccb11-d078-42ad-82fa-56fc0b2c654b'),
	('ba764c3e-b237-4d18-8d37-21a4f3ec813f', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', NULL, 'kimberly@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:11.199+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:11.453+00', false, DEFAULT, '729c9e30-a7dd-4c14-b39e-d0d063566346'),
	('95d450eb-6c89-4bb3-a31f-2a1ad49576ee', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:11.542Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "565e901f-d580-41c6-b826-eac612c30f0a"}', '2026-12-30 04:10:11.542+00', '2027-01-08 04:10:11.542+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '3de12c61-3cbc-450f-b75c-adb6778964ad'),
	('82254515-e0c3-449d-91dc-9bcb79a692eb', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:11.542Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "565e901f-d580-41c6-b826-eac612c30f0a"}', '2026-12-30 04:10:11.542+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:11.581+00', false, DEFAULT, '3dc14b7c-35b4-4c8a-b6d7-28cc75c7e8d3'),
	('756d8851-ff64-4f49-bf1a-17163948c6cb', '727531d2-9daf-47ab-a66f-56062b74eff0', '8d9f3018-c379-4cb8-ba8c-ae9d0478bc9c', NULL, DEFAULT, '{"at": "2026-12-30T04:10:11.542Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "565e901f-d580-41c6-b826-eac612c30f0a"}', '2026-12-30 04:10:11.542+00', NULL, 1, 'failed', 'HTTP 410, so the webhook is disabled', DEFAULT, '2026-12-30 04:10:11.585+00', false, DEFAULT, '462d6b6a-152f-44ed-a32a-86633dc6eeab'),
	('481143b1-97e1-4f18-b866-4c4eaa55f829', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:11.542Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "565e901f-d580-41c6-b826-eac612c30f0a"}', '2026-12-30 04:10:11.542+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:11.592+00', false, DEFAULT, '3b2e194e-ca3a-48c5-b750-37e11e06a924'),
	('8fd2946e-3492-4397-be93-362d672fa5f2', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:11.611Z", "seq": 7, "turn": 1, "type": "game_over", "game_id": "565e901f-d580-41c6-b826-eac612c30f0a"}', '2026-12-30 04:10:11.611+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:11.809+00', false, DEFAULT, '17b342da-fd37-4262-8fa1-514a262a5cec'),
	('cf002385-ead2-4586-8999-5268cd21168e', 'fb2e2886-2566-4946-96a6-b22266690c67', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-30T04:10:12.667Z", "seq": 13, "turn": 3, "type": "deadline_near", "game_id": "eb12230e-f437-4b83-8ad0-99a0d5c01551"}', '2026-12-30 04:10:12.667+00', '2027-01-08 04:10:12.667+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '50d35616-0a96-4f95-85a3-c0410e969b7f'),
	('63b66624-5622-4b9c-890b-5f0219ed9ddc', 'fb2e2886-2566-4946-96a6-b22266690c67', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-30T04:10:12.717Z", "seq": 22, "turn": 6, "type": "deadline_near", "game_id": "eb12230e-f437-4b83-8ad0-99a0d5c01551"}', '2026-12-30 04:10:12.717+00', '2027-01-08 04:10:12.717+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'e23c75ba-0cc4-4d95-a9f8-e8b08322661b'),
	('3a2a6a20-d137-4d10-ab75-017b25dd2959', 'fb2e2886-2566-4946-96a6-b22266690c67', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-30T04:10:12.755Z", "seq": 31, "turn": 9, "type": "deadline_near", "game_id": "eb12230e-f437-4b83-8ad0-99a0d5c01551"}', '2026-12-30 04:10:12.755+00', '2027-01-08 04:10:12.755+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '77e706bb-fa79-4adc-9998-49aeb47d1d24'),
	('f6a3a1c7-20e2-4742-a528-7ffb055d73d5', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:28.852Z", "seq": 1, "turn": 0, "type": "rematch_offered", "game_id": "e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d"}', '2026-12-30 04:10:28.852+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:29.235+00', false, DEFAULT, 'dc81f163-6a81-4407-9209-f015d7e012d1'),
	('94b80a85-589a-4dff-bddc-54b6e5ba14f0', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "rematch_offered"}', '2026-12-30 04:10:28.852+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:29.292+00', false, DEFAULT, '06be07f4-4a7a-47c7-898e-97fc74a0a73b'),
	('4fe7a855-5170-46fb-b00f-802cee1dd26c', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', NULL, 'kim@example.com', DEFAULT, '{"type": "rematch_offered"}', '2026-12-30 04:10:28.852+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:29.294+00', false, DEFAULT, '15e8c397-ba61-49ce-ab50-f7bc316fe1eb'),
	('cbecac5a-46c0-4cbb-b0ce-1d2a2a6a041f', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "answer"}', '2026-12-30 04:10:30.975+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:31.19+00', false, DEFAULT, 'c9ea4045-57b9-41d4-bd3a-a3ac92ca49f4'),
	('73d11d33-ee4d-4fbd-ab91-4c696754df62', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', NULL, 'tess@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:35.633+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:35.846+00', false, DEFAULT, '5e959e4b-f8ba-473b-975f-121a67dbe0fb'),
	('9c5e4dae-81ed-45a6-a235-2a87f7a3c2c5', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, 'val@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:36.125+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:36.37+00', false, DEFAULT, '8218800e-5cb1-40f6-95c5-6da223f41783'),
	('622899ed-8ad9-41ad-93c6-75179679b30b', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '329eb033-3c2e-46cc-aa35-58a134df488d', NULL, DEFAULT, '{"type": "game_over", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.95+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:37.225+00', false, DEFAULT, 'ed789d29-7070-4a02-b4b2-614183ed543f'),
	('1c9e8dbd-c4c3-4444-8d28-efaf13be5c5d', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '329eb033-3c2e-46cc-aa35-58a134df488d', NULL, DEFAULT, '{"type": "game_over", "game_id": "bf7a47cb-e645-4edd-b817-b4f334255cad"}', '2026-12-30 04:10:36.973+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:37.231+00', false, DEFAULT, 'cd3a490e-5632-465d-9976-9c6ec7bb0c99'),
	('dd7f7254-7014-4478-8301-2edeb92ce09c', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '329eb033-3c2e-46cc-aa35-58a134df488d', NULL, DEFAULT, '{"type": "game_over", "game_id": "0ba18101-7035-403c-9db5-8b3f34f227f6"}', '2026-12-30 04:10:36.994+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:37.243+00', false, DEFAULT, '58b83040-b6df-4fc4-9e55-54aba91ff5ca'),
	('55d288d3-a3b1-4a1d-b7cc-30ce0ee661f8', '4c11e365-9364-4b49-b881-32530e2d65b0', NULL, 'gil@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:44.075+00', '2026-12-30 04:10:47.224+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.224+00', true, DEFAULT, '803ec3a9-5903-40a5-a6dd-d828733e66ca'),
	('8e1e0ab7-09ce-4465-962f-6ebe396e5e4c', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'hana@example.com', DEFAULT, '{"from": "6eb3e056-fb02-4ff5-85c2-918cbbd70a2a", "type": "invitation", "game_id": "46ae5736-e9cf-489b-9fa5-9fb9648f599f"}', '2026-12-30 04:10:44.085+00', '2026-12-30 04:10:49.232+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.232+00', true, DEFAULT, 'cc6b517b-4b89-42c1-a8f9-3b2467f9f29f'),
	('f8aa7e1b-414f-46fc-af3f-61765dbd0088', NULL, NULL, 'bob@example.com', DEFAULT, '{"next": null, "type": "sign_in"}', '2026-12-30 04:10:44.079+00', '2026-12-30 04:10:47.278+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.278+00', true, DEFAULT, '22771357-9eea-4dbd-81fc-bcdb369a7135'),
	('277c5cd9-90b5-4112-b591-7fa6c4b57cc0', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '329eb033-3c2e-46cc-aa35-58a134df488d', NULL, DEFAULT, '{"type": "game_over", "game_id": "1d5526f6-c477-49be-8884-7600fdc404ac"}', '2026-12-30 04:10:44.123+00', '2026-12-30 04:20:44.49+00', 1, 'pending', 'HTTP 503', DEFAULT, '2026-12-30 04:10:44.493+00', false, DEFAULT, 'cd8384ae-ee71-4209-8e69-7af17d454bf7'),
	('8365532c-c36c-46b9-98c7-3fd0be28bdf2', 'fb2e2886-2566-4946-96a6-b22266690c67', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-30T04:10:12.791Z", "seq": 40, "turn": 12, "type": "deadline_near", "game_id": "eb12230e-f437-4b83-8ad0-99a0d5c01551"}', '2026-12-30 04:10:12.791+00', '2027-01-08 04:10:12.791+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '883cdb60-382c-47ea-8447-dc5e1131b5e0'),
	('91307ef8-5a66-4242-aa83-d9574248d935', 'fb2e2886-2566-4946-96a6-b22266690c67', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-30T04:10:12.828Z", "seq": 49, "turn": 15, "type": "deadline_near", "game_id": "eb12230e-f437-4b83-8ad0-99a0d5c01551"}', '2026-12-30 04:10:12.828+00', '2027-01-08 04:10:12.828+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'd3bdfb6d-d20e-4ba8-b31c-c16da7417ca3'),
	('56eda4f5-8181-46e9-9923-ffb38c94a8ef', 'fb2e2886-2566-4946-96a6-b22266690c67', NULL, 'uma@example.com', DEFAULT, '{"at": "2026-12-30T04:10:12.866Z", "seq": 59, "turn": 18, "type": "deadline_near", "game_id": "eb12230e-f437-4b83-8ad0-99a0d5c01551"}', '2026-12-30 04:10:12.866+00', '2027-01-08 04:10:12.866+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'b5eebf50-7c5c-465b-a0af-09b9cc44be89'),
	('7cfe014b-2978-466c-87bc-0257a9810123', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:12.909Z", "seq": 9, "turn": 1, "type": "deadline_near", "game_id": "74b1e263-6630-43ea-b332-963535ab87f9"}', '2026-12-30 04:10:12.909+00', '2027-01-08 04:10:12.909+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '62f24d9e-33bd-4717-b275-8d2eb50e93b5'),
	('037f9fea-7dd1-4132-b2c6-e1d7b829a511', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"at": "2026-12-30T04:10:12.926Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "154e6680-f664-4555-a5fc-a18614cdef77"}', '2026-12-30 04:10:12.926+00', '2027-01-08 04:10:12.926+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '60196d5a-4f65-43d9-b594-c165c8ccdd90'),
	('5d33af79-7811-4458-afd9-390d6abe696c', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:12.943Z", "seq": 8, "turn": 2, "type": "deadline_near", "game_id": "154e6680-f664-4555-a5fc-a18614cdef77"}', '2026-12-30 04:10:12.943+00', '2027-01-08 04:10:12.943+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '2dc47c07-f4f1-4a05-ab79-17cda5429078'),
	('52286ea0-44e2-4748-b93f-36b9840fd318', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"at": "2026-12-30T04:10:12.966Z", "seq": 11, "turn": 3, "type": "deadline_near", "game_id": "154e6680-f664-4555-a5fc-a18614cdef77"}', '2026-12-30 04:10:12.966+00', '2027-01-08 04:10:12.966+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'd8d77ed7-eca0-4c7d-b452-e4995e39def5'),
	('a8d702bd-c2b9-452c-b2a3-1875baa39427', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:12.909+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:12.996+00', false, DEFAULT, 'be47e422-56b6-4a24-849d-6bbbf8abdf8d'),
	('6688d0f2-5f01-48c1-a8f9-f5393ed77887', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:12.909Z", "seq": 8, "turn": 1, "type": "game_started", "game_id": "74b1e263-6630-43ea-b332-963535ab87f9"}', '2026-12-30 04:10:12.909+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.118+00', false, DEFAULT, '51c9d033-0c49-45a9-92a8-cd944db50608'),
	('48294c99-0d3e-4a37-93de-76d90fd3b5fe', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:12.909Z", "seq": 9, "turn": 1, "type": "your_turn", "game_id": "74b1e263-6630-43ea-b332-963535ab87f9"}', '2026-12-30 04:10:12.909+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.144+00', false, DEFAULT, '745b85bf-fd87-4d8c-9027-932bfc24f313'),
	('8e96b599-1b60-43cb-92c7-82888a7734fc', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:12.926Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "154e6680-f664-4555-a5fc-a18614cdef77"}', '2026-12-30 04:10:12.926+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.175+00', false, DEFAULT, '74123e6e-f8db-4550-b43c-69ef289a9da4'),
	('3be6908b-6016-448f-8055-2b25918d107b', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:12.926+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:27.229+00', false, DEFAULT, 'bca5997d-6cfe-4f6f-bf8e-ddd40d831ffe'),
	('8f1b0651-56e7-47bc-a6da-45dca1aba1bf', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-30 04:10:12.966+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:27.337+00', false, DEFAULT, '980c0eab-98b6-4a65-a517-cd803aadbe6f'),
	('089024e6-1947-49b4-8f24-3028013b9aa4', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:27.309+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:27.429+00', false, DEFAULT, '238ff5bf-c061-4b97-bbe0-f8066b1a5880'),
	('840d710d-381b-476d-9e0a-694bc428d55c', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:27.309+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:27.491+00', false, DEFAULT, 'b05f5ae3-4618-4d86-84be-1b1a5af2d28e'),
	('096565ed-ae10-4537-9066-dee8d644e21f', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:36.593+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:36.996+00', false, DEFAULT, '7017b909-82fc-494d-8a9b-8a876e6b492c'),
	('8c0ec7a2-1f51-4656-8c89-6e8052792fb5', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '329eb033-3c2e-46cc-aa35-58a134df488d', NULL, DEFAULT, '{"type": "round_started", "round": 2, "league": "Friday club", "tables": 3}', '2026-12-30 04:10:37.315+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:37.467+00', false, DEFAULT, 'c9d12985-649b-4d20-bb63-383768381df1'),
	('a2c4bd60-f9ae-479c-8ba8-739163065394', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"type": "challenged"}', '2026-12-30 04:10:37.315+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.584+00', false, DEFAULT, '132eee9c-61ef-4940-aed5-6857056891bb'),
	('f479edaf-3d83-4c90-ada0-697295025ff2', '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, 'ray@example.com', DEFAULT, '{"type": "challenged"}', '2026-12-30 04:10:37.315+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.609+00', false, DEFAULT, 'ad8ccb76-2208-4c09-b7bf-eeb434506f08'),
	('4ee2c111-3c67-4053-ad04-2979d50ea437', 'fa426cd0-8c7f-4386-a21f-904129355b86', NULL, 'ugo@example.com', DEFAULT, '{"type": "challenged"}', '2026-12-30 04:10:37.315+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.613+00', false, DEFAULT, '3a24720d-4899-470e-8799-cda0d5dd0de5'),
	('8078bac1-9c5e-4cbb-842e-fd273ba9a93b', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"type": "challenged"}', '2026-12-30 04:10:37.315+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.614+00', false, DEFAULT, 'da7439f7-a2f1-4574-8908-ae838be17151'),
	('6cd69d94-bb51-4333-8ea8-a67594f4c42a', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, 'val@example.com', DEFAULT, '{"type": "challenged"}', '2026-12-30 04:10:37.315+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.616+00', false, DEFAULT, '3ed542af-52b5-4ce1-92d8-2e5a2e0b2808'),
	('02698e23-322f-46bb-9348-31e0a4e3f823', 'fc134053-7549-4462-82f8-9e5d22379d6c', NULL, 'sam@example.com', DEFAULT, '{"type": "challenged"}', '2026-12-30 04:10:37.315+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.618+00', false, DEFAULT, '21d6cd35-acda-4390-8e63-978eebe7474e'),
	('fad44cde-208f-4150-8d7b-5f089903197b', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"at": "2026-12-30T04:10:27.309Z", "seq": 8, "turn": 1, "type": "deadline_near", "game_id": "1bc21caf-946b-4cbe-9870-9550f7625d49"}', '2026-12-30 04:10:27.309+00', '2027-01-08 04:10:27.309+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '0d2125d8-8730-4f8c-9ffb-09ab33a7378a'),
	('8ac2c214-0d64-449c-bb4d-94da67f214b7', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.309Z", "seq": 7, "turn": 1, "type": "game_started", "game_id": "1bc21caf-946b-4cbe-9870-9550f7625d49"}', '2026-12-30 04:10:27.309+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.41+00', false, DEFAULT, '9f34aeb2-c980-4a26-9b01-1498cd8f5807'),
	('f970ee86-52d8-48e2-8d79-9511a80d6307', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.419Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "d76e3c1e-e7c6-4390-89cd-313dbd45dfa4"}', '2026-12-30 04:10:27.419+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.629+00', false, DEFAULT, '23eb9dc8-9772-4ee1-998e-ced005901955'),
	('553cc6b3-cbd7-4db9-9ef5-82d3256b1c6c', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.444Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "271db366-9f1d-426d-a487-2144b4240056"}', '2026-12-30 04:10:27.444+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.642+00', false, DEFAULT, '59d49748-7991-4af0-bfe2-2096bd4f4834'),
	('342efee3-50e2-4b1f-aa88-7123aeed9856', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.444Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "271db366-9f1d-426d-a487-2144b4240056"}', '2026-12-30 04:10:27.444+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.649+00', false, DEFAULT, 'eca379c1-3964-41de-ae2f-9515e2a32784'),
	('a3bac4bb-a7f5-4412-a4e2-ce5d923de84e', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.468Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "68339e52-c3e5-44f2-aef2-e355baac93d5"}', '2026-12-30 04:10:27.468+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.655+00', false, DEFAULT, 'cb2d03bd-7bc5-4ebb-be77-04ebf884df81'),
	('4bd5e3a4-ebcd-4c96-8cef-37325fa86447', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.468Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "68339e52-c3e5-44f2-aef2-e355baac93d5"}', '2026-12-30 04:10:27.468+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.662+00', false, DEFAULT, 'e04065d4-2782-45f7-8449-bc73a89eea34'),
	('c87ef5ae-54e3-4e73-b6b4-cca25d3d1b6b', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.615Z", "seq": 12, "turn": 3, "type": "your_turn", "game_id": "d76e3c1e-e7c6-4390-89cd-313dbd45dfa4"}', '2026-12-30 04:10:27.615+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.668+00', false, DEFAULT, '89953fc7-ba10-45d2-9890-a0e068bca6ac'),
	('438e3199-f1c7-4dee-af6a-55ae9ad9be54', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.717Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "906b9a43-a292-4473-873d-d6f70e381d10"}', '2026-12-30 04:10:27.717+00', '2027-01-08 04:10:27.717+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '5f103846-aeeb-4fa6-bfc7-75fe4f287e86'),
	('460be79f-40f8-4550-a805-44f75a978264', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.692Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "33c7e22f-1107-400a-84fb-0f77761ccd16"}', '2026-12-30 04:10:27.692+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.893+00', false, DEFAULT, 'c57b1146-d8e3-4021-bfbc-93767cba6c7f'),
	('9a0a9944-a21b-42f4-92be-5f4ff2c18ad0', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.717Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "906b9a43-a292-4473-873d-d6f70e381d10"}', '2026-12-30 04:10:27.717+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.909+00', false, DEFAULT, '8a5d0306-ebfc-4338-b122-8b101ade6fcb'),
	('e2afa504-bbe3-49e3-a971-7c8dfc1f684a', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:27.717Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "906b9a43-a292-4473-873d-d6f70e381d10"}', '2026-12-30 04:10:27.717+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:27.919+00', false, DEFAULT, 'c7d17af0-eefc-484c-aeb5-3a564a637392'),
	('e267c15a-092d-44d1-9d43-4cf0c9fbd7ad', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:28.038Z", "seq": 1, "turn": 0, "type": "challenged", "game_id": "592d36b3-a70e-4f37-b52b-c9e79e3c1d64"}', '2026-12-30 04:10:28.044+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:28.137+00', false, DEFAULT, '491eaf7a-24f1-465e-b377-79a15154ee58'),
	('9edcc0da-dc2f-4d0e-a3c5-483b8d3727e5', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', NULL, 'kim@example.com', DEFAULT, '{"type": "challenged"}', '2026-12-30 04:10:28.044+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:28.187+00', false, DEFAULT, '611eec16-33b6-46f6-9074-b12879b25f57'),
	('ebda1f6d-03d5-4522-8494-d60df67a7aad', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "challenged"}', '2026-12-30 04:10:28.044+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:28.195+00', false, DEFAULT, '355257d4-bd22-4608-9e29-011cb634d42d'),
	('e4ccf558-fee5-44b2-a255-2cc77524ae4c', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:28.243+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:28.468+00', false, DEFAULT, '021e20b6-f65d-462e-86a0-af2941ee9006'),
	('43116b09-cb25-4fe4-b9f6-5523043f3e44', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:28.243+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:28.489+00', false, DEFAULT, '39c0fa2a-e763-41a2-be78-e0fee4b27e9f'),
	('517d8062-a6a7-4a10-847a-69212f53bd8b', 'fc134053-7549-4462-82f8-9e5d22379d6c', NULL, 'sam@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:36.609+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:36.997+00', false, DEFAULT, '298dedd1-d395-4253-b378-c649f15359e8'),
	('76ed7cc7-0b7c-436d-94fd-804f212edba4', 'fa426cd0-8c7f-4386-a21f-904129355b86', NULL, 'ugo@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:36.634+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:36.998+00', false, DEFAULT, '04e57e08-2dbc-4885-bda4-f7153aa6707e'),
	('5b025499-7876-4316-88c4-58c7b9dc8df9', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"at": "2026-12-30T04:10:28.243Z", "seq": 7, "turn": 1, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.243+00', '2027-01-08 04:10:28.243+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'a474ed7e-d0de-4745-ba3e-b42d3b5abac7'),
	('b42386a5-2920-4dcf-b3b3-cf86632c8276', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"at": "2026-12-30T04:10:28.259Z", "seq": 10, "turn": 2, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.259+00', '2027-01-08 04:10:28.259+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'abc3eeb8-b7f0-4a7c-8c6a-0fa660fedb77'),
	('08a0ac5b-4e1b-4c74-9d63-ad16218141ad', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', NULL, 'kim@example.com', DEFAULT, '{"at": "2026-12-30T04:10:28.282Z", "seq": 13, "turn": 3, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.282+00', '2027-01-08 04:10:28.282+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'f573b015-fd42-403d-bdc2-56bffac776d9'),
	('6c8509e0-6123-4a90-8672-04dd2a13f903', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:28.309Z", "seq": 16, "turn": 4, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.309+00', '2027-01-08 04:10:28.309+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'ce1fe6da-d012-4fc8-a485-08a120d688fa'),
	('a6a503de-fb97-4613-a93f-dff65c257a3c', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"at": "2026-12-30T04:10:28.340Z", "seq": 19, "turn": 5, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.34+00', '2027-01-08 04:10:28.34+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'a2ae15a9-175a-4fec-b8ec-86e38132c9b9'),
	('32d797b7-71c8-48e7-8bda-e1c265899286', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:28.243Z", "seq": 6, "turn": 1, "type": "game_started", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.243+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:28.357+00', false, DEFAULT, '6d7547f7-e873-4d60-b76e-ae508088b0bd'),
	('a1cc3975-2beb-490f-bd7f-cd0c25c0a440', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"at": "2026-12-30T04:10:28.366Z", "seq": 22, "turn": 6, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.366+00', '2027-01-08 04:10:28.366+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'bb8c0a85-62b6-4b90-a920-020504f6241d'),
	('a55fbb8d-2c55-45e1-97e3-724042903267', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', NULL, 'kim@example.com', DEFAULT, '{"at": "2026-12-30T04:10:28.393Z", "seq": 25, "turn": 7, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.393+00', '2027-01-08 04:10:28.393+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '333b7818-ea98-4f5b-aae2-7e9ceed79152'),
	('1a1189b7-6438-4343-a49f-a4eafd08e515', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:28.472Z", "seq": 28, "turn": 8, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.472+00', '2027-01-08 04:10:28.472+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '7ad37306-1050-45f7-9653-822a3f3f7d6b'),
	('1f9433cc-9157-4f4f-b17f-6bb06ed8a99f', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"at": "2026-12-30T04:10:28.535Z", "seq": 31, "turn": 9, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.535+00', '2027-01-08 04:10:28.535+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'a6d67de1-b5ee-458a-8ffa-fafb2d7b0428'),
	('178007ad-1da9-4c16-ab23-b6dae27341e0', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"at": "2026-12-30T04:10:28.549Z", "seq": 34, "turn": 10, "type": "deadline_near", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.549+00', '2027-01-08 04:10:28.549+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '714cb4a4-47af-4183-b8e7-ad393f182875'),
	('721a1d22-df76-4765-86a3-e70a8ea1842e', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:28.571+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:28.788+00', false, DEFAULT, '5970a9fe-f32f-4073-9d4d-df8a4bddeede'),
	('1a2c02ed-56e2-4ea2-ac05-521dbf07a2ec', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'ivy@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:28.571+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:28.789+00', false, DEFAULT, '95b4c5ee-f423-48b7-9209-da4f4fd61b47'),
	('d1644990-2baf-460c-84c8-6f4ff3d7a8e5', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:28.571Z", "seq": 37, "turn": 10, "type": "game_over", "game_id": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}', '2026-12-30 04:10:28.571+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:28.593+00', false, DEFAULT, '46665b12-9d4b-4b70-842c-18eb0ae4f59d'),
	('e4dfe01f-e1d7-45a1-9edd-142e5530beac', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'accepted@example.com', DEFAULT, '{"type": "invitation"}', '2026-12-30 04:10:29.347+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:29.566+00', false, DEFAULT, '9190a0fd-493b-44d4-abf7-ab2ad0d73d8b'),
	('218b3320-ea00-4457-afdf-407f31de74d6', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'declined@example.com', DEFAULT, '{"type": "invitation"}', '2026-12-30 04:10:29.607+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:29.835+00', false, DEFAULT, '995be4ce-2abb-4212-8cd9-6873b5df1b50'),
	('9f030d0b-c99f-4773-9b49-441bb75dcbff', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'withdrawn@example.com', DEFAULT, '{"type": "invitation"}', '2026-12-30 04:10:29.866+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:30.108+00', false, DEFAULT, '8732814a-519f-4852-86f1-bdb6c18ad8cf'),
	('1d6f0b89-8ad7-477c-a965-a2a3b6ee6a72', '7014413f-08f0-43b0-a2c6-84517cb665ce', NULL, 'bounced@example.com', DEFAULT, '{"type": "invitation"}', '2026-12-30 04:10:30.165+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:30.38+00', false, DEFAULT, '80901c65-e029-4276-b277-c58660d5bcd6'),
	('fbb5476e-b469-444a-af25-eb00255409b5', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"at": "2026-12-30T04:10:30.587Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "dcee8dfa-2d51-4248-8f71-963b8b41d8dd"}', '2026-12-30 04:10:30.587+00', '2027-01-08 04:10:30.587+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'afc624c0-3ee8-42c5-8994-24f637f26c90'),
	('78a7f53f-7110-43e4-9b1d-3005d7f8a220', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:30.587Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "dcee8dfa-2d51-4248-8f71-963b8b41d8dd"}', '2026-12-30 04:10:30.587+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:30.669+00', false, DEFAULT, 'e4b4a8bf-f781-45bc-af18-3f82220f0eb6'),
	('1cc141c8-8ff1-4aeb-b872-c95bba278a20', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:30.587+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:30.851+00', false, DEFAULT, '365a459f-6f1e-4bf7-9cfd-647e098ebc2a'),
	('1757b816-bafa-41f8-857a-b01a8c1558f4', '6ef42082-daf4-4771-9c64-8e92430d9a3a', NULL, 'jon@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-30 04:10:30.587+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:30.922+00', false, DEFAULT, 'fe74afcb-1351-4a78-b5ce-6373fad973df'),
	('1829b513-1714-4de1-9f2d-79cbb49ff685', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:31.250Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "df14e89a-1ec2-46c8-a261-079ba8a564b2"}', '2026-12-30 04:10:31.25+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:31.282+00', false, DEFAULT, 'd3446c47-72e2-47a7-a300-d95f480ae6f4'),
	('93b72f5c-8c1b-43fb-bf49-3d3aea570117', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:34.280Z", "seq": 11, "turn": 2, "type": "deadline_near", "game_id": "df14e89a-1ec2-46c8-a261-079ba8a564b2"}', '2026-12-30 04:10:34.28+00', '2027-01-05 04:10:37.28+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'bf356b2c-c606-4045-a882-1ec4bc642398'),
	('dc3e6fed-eb1d-4407-90ae-ff8645ad7103', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:34.317Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "6a3e7886-391f-4f96-8cae-c7da9508f085"}', '2026-12-30 04:10:34.317+00', '2027-01-08 04:10:34.317+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '53e886b0-68cd-4405-88f9-411c4f31aa02'),
	('2fd08491-b457-4d7b-bc4a-a571d78fda07', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:34.280Z", "seq": 11, "turn": 2, "type": "your_turn", "game_id": "df14e89a-1ec2-46c8-a261-079ba8a564b2"}', '2026-12-30 04:10:34.28+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:34.326+00', false, DEFAULT, '2bf0ecf0-c095-41c8-bfbe-d03839b9565e'),
	('3230ae54-13f4-4987-879d-c226f4051032', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:34.317Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "6a3e7886-391f-4f96-8cae-c7da9508f085"}', '2026-12-30 04:10:34.317+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:34.34+00', false, DEFAULT, '9d22d4be-28b7-4b53-9b72-5fc4d4c23519'),
	('fa0b127f-88e7-4a76-a3ce-942493b8ba78', 'd1b09687-302f-484d-b75d-d820b9f32310', '7627456e-daa3-4e39-89a6-894caf4e1b89', NULL, DEFAULT, '{"at": "2026-12-30T04:10:34.317Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "6a3e7886-391f-4f96-8cae-c7da9508f085"}', '2026-12-30 04:10:34.317+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:34.354+00', false, DEFAULT, '264fa036-792b-487c-abe8-69ece0e3b4c1'),
	('3e5ca632-bd24-4026-8d6b-32df53a68a1e', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', NULL, 'olga@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:34.362+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:34.504+00', false, DEFAULT, '706bb790-2d38-4494-9124-dae08d4c3733'),
	('4a56d89d-ddf4-4a4f-a0ef-9fb1ed80cece', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:34.546+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:34.778+00', false, DEFAULT, '3c047789-e0c1-4f89-9356-4fecaa378bfb'),
	('224a7df8-51dd-4ec8-a379-a17e82c1646a', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:34.818+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:35.046+00', false, DEFAULT, '64731bb0-ddd7-4983-9f0a-2490602fdb7d'),
	('8a1d92f3-9ec9-478e-8919-1f495696a20a', '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, 'ray@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:35.089+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:35.31+00', false, DEFAULT, '06fa1643-3ce6-4454-a7c5-84c37b58ce5e'),
	('d3808033-2f7c-4135-915a-527e0b0dc32a', 'fc134053-7549-4462-82f8-9e5d22379d6c', NULL, 'sam@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:35.36+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:35.579+00', false, DEFAULT, '925fa555-ece2-4f5f-b75b-1f370cf63d11'),
	('57467458-8cef-4070-b619-80a7c6d6a4cc', 'fa426cd0-8c7f-4386-a21f-904129355b86', NULL, 'ugo@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:35.908+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:36.107+00', false, DEFAULT, 'ce1913ba-fb52-483c-9686-69d75fc27bb1'),
	('25346162-f381-4408-a4f2-066f978dd8a0', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.593Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.593+00', '2027-01-08 04:10:36.593+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'e0260305-2c2a-46d4-a513-1e3409fb09c5'),
	('51175d80-5782-4f01-ad38-a17311ebab15', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', NULL, 'tess@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:36.609+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:36.994+00', false, DEFAULT, '353130fa-7543-43ab-85a3-fcc68b0709be'),
	('c49bf167-c2e5-49b3-ab96-8b0d7282378a', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '329eb033-3c2e-46cc-aa35-58a134df488d', NULL, DEFAULT, '{"type": "round_started", "round": 1, "league": "Friday club", "tables": 3}', '2026-12-30 04:10:36.453+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:36.804+00', false, DEFAULT, '3fbedec5-6e0d-4e9f-8e78-55f90a83996d'),
	('12426c8d-4327-46ef-b383-c6d1e536932a', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"type": "answer"}', '2026-12-30 04:10:38.898+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:39.153+00', false, DEFAULT, 'c392adc6-a7e3-4e54-b5b0-1f2c8091802d'),
	('5fd95494-4a8a-4241-8296-d78b1db809f6', 'fc134053-7549-4462-82f8-9e5d22379d6c', NULL, 'sam@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.609Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "bf7a47cb-e645-4edd-b817-b4f334255cad"}', '2026-12-30 04:10:36.609+00', '2027-01-08 04:10:36.609+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '1bd0347a-0c02-4ef4-99eb-b1bafee5de95'),
	('44d06856-f6a2-4646-bcfb-04a29a7aea58', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, 'val@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.634Z", "seq": 6, "turn": 1, "type": "deadline_near", "game_id": "0ba18101-7035-403c-9db5-8b3f34f227f6"}', '2026-12-30 04:10:36.634+00', '2027-01-08 04:10:36.634+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '28ba876b-fdcf-4664-8df0-a6085320264e'),
	('bd93b4e9-022d-4796-83dc-32da3438a6f3', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.655Z", "seq": 8, "turn": 2, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.655+00', '2027-01-08 04:10:36.655+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '576e56e2-4cb2-4922-b3a9-7f03e114d895'),
	('4fc34184-705a-4b78-b276-6059f87cee54', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.687Z", "seq": 11, "turn": 3, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.687+00', '2027-01-08 04:10:36.687+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '98b272df-2117-4b18-9a31-3222696c157f'),
	('a1cafd5b-4037-4eba-8acb-828fc38fb585', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.708Z", "seq": 14, "turn": 4, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.708+00', '2027-01-08 04:10:36.708+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '80d00e39-e67f-4096-b00c-02436955207c'),
	('950e1a55-fa98-418d-b5ba-8251bb4dc54d', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.729Z", "seq": 17, "turn": 5, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.729+00', '2027-01-08 04:10:36.729+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '81bf90e2-d12a-4ae9-97e3-f0fe5fb566c5'),
	('0914d5dd-3310-4e9e-bfda-c17a7a126545', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.743Z", "seq": 20, "turn": 6, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.743+00', '2027-01-08 04:10:36.743+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'a4cfb345-b628-4ec0-8800-cee2b4a65486'),
	('08d61d35-6a3a-4ce4-a519-617304d5f677', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.762Z", "seq": 23, "turn": 7, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.762+00', '2027-01-08 04:10:36.762+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '311cca18-ebd8-4fba-a5a0-73e91857b98f'),
	('00edb810-fbab-4f0c-afe3-50897706ff06', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.795Z", "seq": 26, "turn": 8, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.795+00', '2027-01-08 04:10:36.795+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '3fc0203b-e056-446f-ab87-fc307eb04c6a'),
	('55fabc53-08cc-42af-afaa-1c075b84fdf9', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.872Z", "seq": 29, "turn": 9, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.872+00', '2027-01-08 04:10:36.872+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '5f46fa9d-62eb-4ec6-9469-f06133e91ad8'),
	('25044c3c-c59f-4328-9b4c-65a801012cce', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"at": "2026-12-30T04:10:36.902Z", "seq": 32, "turn": 10, "type": "deadline_near", "game_id": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}', '2026-12-30 04:10:36.902+00', '2027-01-08 04:10:36.902+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '2ed5bfcc-b1df-4f99-989e-be3d82ae548d'),
	('bf223147-37dd-4d73-a25e-d07359d4ea28', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, 'val@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:36.634+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:36.925+00', false, DEFAULT, 'a929d64b-b114-44cc-b54f-e2ae40c75153'),
	('248fd2ca-5f1e-4ea0-a576-0848f426c595', '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, 'ray@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:36.634+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37+00', false, DEFAULT, '771e1e82-8863-4c93-9def-ab46bf4935f3'),
	('c90ed420-3fd0-4fab-b596-ea0cd0d5dd75', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, 'val@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-30 04:10:36.634+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.068+00', false, DEFAULT, 'd85cef97-7270-4441-9d04-cee8fd4a4337'),
	('ce1da4d8-9bd1-4bc2-9da5-8a064a6c0961', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:36.95+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.235+00', false, DEFAULT, 'ac497eb6-647f-4e51-b596-dece85255a7e'),
	('c66a6a39-2bed-4c94-a3a1-47d2c81ba6d8', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:36.95+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.236+00', false, DEFAULT, '8b3e6c54-0807-4018-8af2-1db1de7d9f14'),
	('42e072ef-10f2-4394-afde-ddc429ea6a5e', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:36.593+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:36.996+00', false, DEFAULT, '6ef23f01-1c52-42af-afda-e49b70b649fd'),
	('0a4e2815-7610-47d8-a518-f08b9aa35ae8', 'fc134053-7549-4462-82f8-9e5d22379d6c', NULL, 'sam@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:36.973+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.142+00', false, DEFAULT, 'dd3cba12-85cb-4ffb-bcf7-c17fca42d7c2'),
	('2f37e01b-4c54-4ba4-b950-b45a63f57c9c', '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, 'ray@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:36.994+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.152+00', false, DEFAULT, 'cd8d8683-3f8c-4b7d-b6a1-59b9b57028bf'),
	('d6b30008-11c8-4101-acec-9b115c7bdaad', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', NULL, 'tess@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:36.973+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.154+00', false, DEFAULT, 'c85f69a5-4b87-42bb-ace0-adb8036d1079'),
	('91be2a80-c868-4f32-a70c-6ff1e4f79aee', 'fa426cd0-8c7f-4386-a21f-904129355b86', NULL, 'ugo@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:36.994+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.156+00', false, DEFAULT, '676cdf07-4732-4178-a6b9-59c1d8f0ccf5'),
	('ac41d81d-b8be-44a1-af49-07cb7e7b6d29', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, 'val@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:36.994+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.193+00', false, DEFAULT, 'dcecef26-abb6-4ca7-90d3-e993fe9063cf'),
	('bd583bf4-9980-4f2d-a6ca-29997c2a4c52', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', NULL, 'zed@example.com', DEFAULT, '{"type": "league_invitation"}', '2026-12-30 04:10:37.067+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.235+00', false, DEFAULT, '1ec53afb-b06b-4d46-83ce-13fe15f07fdf'),
	('09029766-75ca-4cbb-9f3f-4eda5a261011', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"at": "2026-12-30T04:10:37.641Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "1d5526f6-c477-49be-8884-7600fdc404ac"}', '2026-12-30 04:10:37.641+00', '2027-01-08 04:10:37.641+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '139bb9a0-c234-4a53-8133-db2f004976a1'),
	('bab6baf5-07c3-4b32-9320-26548039a4cc', '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, 'ray@example.com', DEFAULT, '{"at": "2026-12-30T04:10:37.656Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "e2634b98-532f-48d3-b170-557162c77eec"}', '2026-12-30 04:10:37.656+00', '2027-01-08 04:10:37.656+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'dbc75e29-0d6c-431c-8789-5c4e567ebf5d'),
	('38802396-ea93-4ee6-81b2-d216bd2e2f69', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"at": "2026-12-30T04:10:37.671Z", "seq": 8, "turn": 2, "type": "deadline_near", "game_id": "e2634b98-532f-48d3-b170-557162c77eec"}', '2026-12-30 04:10:37.671+00', '2027-01-08 04:10:37.671+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '7abb32db-e3db-45ef-96ca-c71c96e734c0'),
	('4512b953-e29e-4dea-9c0e-732ae6230208', '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, 'ray@example.com', DEFAULT, '{"at": "2026-12-30T04:10:37.689Z", "seq": 11, "turn": 3, "type": "deadline_near", "game_id": "e2634b98-532f-48d3-b170-557162c77eec"}', '2026-12-30 04:10:37.689+00', '2027-01-08 04:10:37.689+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'd7c91479-0fcc-4dc4-af13-5ee8d4448fbe'),
	('01908a51-9936-428f-9b64-66de62ced58d', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, 'val@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:37.641+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.935+00', false, DEFAULT, 'df1679cb-c7ab-4d61-8c59-818285d8fd76'),
	('35a80e1e-f5bc-4f22-bfc7-17890313c529', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', NULL, 'pia@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:37.656+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.952+00', false, DEFAULT, 'f33dcd19-bd11-448f-a0da-8b49fbfe036b'),
	('e9daca0c-6c19-4283-9b37-ace20101855c', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:37.641+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.959+00', false, DEFAULT, 'e300025f-d4ab-4945-942f-f6c57d962a52'),
	('d0704bd2-5e45-4fb4-b1a6-24f0c1645acd', '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, 'ray@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:37.656+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:37.978+00', false, DEFAULT, '3462cd15-5a3c-4d6a-99e6-c5531525eb49'),
	('fb4287ed-f642-46fc-935b-b676b6f6e19b', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-30 04:10:37.641+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:38.063+00', false, DEFAULT, 'f8741e2d-b3e5-4fa9-8d43-78766725738d'),
	('ec1ceb10-a5ca-42de-b071-6172da5d113f', '5a01f4ca-cf69-47a5-8318-41c074de0c53', NULL, 'ray@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-30 04:10:37.689+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:38.131+00', false, DEFAULT, 'ad3ed776-18b8-4265-9c2e-8f371ab7b104'),
	('4173f6e1-063a-46e5-ab7e-10c07801cad4', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'alice@example.com', DEFAULT, '{"at": "2026-12-30T04:10:38.198Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "112f370b-b564-4eb8-80ec-8e7d262eac38"}', '2026-12-30 04:10:38.198+00', '2027-01-08 04:10:38.198+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'b3f2ee93-fec8-47b5-ae9f-661446939ce5'),
	('069898d1-8f24-48ed-bf1e-e09248b96bc9', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'alice@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:38.198+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:38.427+00', false, DEFAULT, 'a0958508-85eb-483f-8565-3d4fa38feaed'),
	('49d1f133-2bf5-4add-8e47-d579996c3aca', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:38.198+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:38.429+00', false, DEFAULT, 'e2c2c190-a7be-4833-af95-16f961fdc2ab'),
	('e01d4f22-c578-40a2-8191-6283b28f53a1', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'alice@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-30 04:10:38.198+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:38.502+00', false, DEFAULT, 'c1ec89ff-fd74-43bc-a454-1d794ec09da3'),
	('120386e2-4f23-4d22-ab08-bea5672266ae', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:38.518Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}', '2026-12-30 04:10:38.518+00', '2027-01-08 04:10:38.518+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'de618dd2-4983-4684-b167-9279b757a398'),
	('57dd68fb-3a89-4d67-bd10-28722575857f', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'alice@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:38.518+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:38.802+00', false, DEFAULT, '4f24733e-211b-4d97-8558-8126a038a761'),
	('357c7cf9-77b2-4a5a-aeea-9c4be61af9ba', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:38.518+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:38.804+00', false, DEFAULT, '5e836025-8465-477e-a0eb-1c1b53c5cdb9'),
	('f9bac721-9de5-4739-b573-1374153984a9', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"type": "your_turn"}', '2026-12-30 04:10:38.518+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:38.879+00', false, DEFAULT, '12125bdb-f234-4bb7-87bb-5b54834a8f03'),
	('2d8772aa-5fdc-4ac6-8247-e20fda0a77cd', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'erin@example.com', DEFAULT, '{"type": "invitation"}', '2026-12-30 04:10:40.293+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:40.555+00', false, DEFAULT, '2df7eecb-5e37-48c9-81a1-3abbdef4b414'),
	('fb744c02-ad27-4b3b-a6c0-61165c52640e', 'b9404baa-1782-40d5-b407-bac878e818b0', NULL, 'dan@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:40.558+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:40.82+00', false, DEFAULT, '6a24ad2c-246c-437d-8a54-1a62ac5b2afc'),
	('8ea2a402-9023-4b54-a0a4-af4e4c4a4062', NULL, NULL, 'alice@example.com', DEFAULT, '{"type": "sign_in"}', '2026-12-30 04:10:41.128+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:41.347+00', false, DEFAULT, '6310e17b-2e2c-48e3-8f6c-243615e0d20d'),
	('30411716-91ec-47ee-be06-711c32507994', '9536c166-1351-41c3-a537-d437d5cf8158', NULL, 'ned@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:41.658+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:41.871+00', false, DEFAULT, '60bcb16f-cbe8-47f3-9410-f050920b9e08'),
	('beb7ba24-bb00-430d-9426-f05e4fbc6831', '379d0d31-ae33-4091-a36c-21439abc6666', NULL, 'meg@example.com', DEFAULT, '{"type": "daily", "since": "2026-12-30T04:10:41.997Z"}', '2026-12-30 04:10:42.082+00', '2026-12-30 08:00:00+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'abc843a3-8479-40f9-9786-744c9e723439'),
	('1dbfc5f7-0cc5-4bae-ac70-9c9740d475a9', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'alice@example.com', DEFAULT, '{"at": "2026-12-30T04:10:39.161Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}', '2026-12-30 04:10:39.161+00', '2027-01-08 04:10:39.161+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '0c61b4d9-3820-4a1e-9f70-14f365df7971'),
	('644717a2-a69d-4268-82c7-de8882ac99bf', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:39.167+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:39.472+00', false, DEFAULT, 'c996128f-597f-41ec-b6f6-327909cbe349'),
	('a6393fca-a45f-47a5-b762-1942890ad0ca', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'alice@example.com', DEFAULT, '{"type": "game_over"}', '2026-12-30 04:10:39.167+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:39.473+00', false, DEFAULT, 'fde6a58f-5add-461f-9071-fa430dabbbe1'),
	('f579fb66-0c2b-4749-9a21-1ab3f56f8d8f', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"type": "rematch_offered"}', '2026-12-30 04:10:39.556+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:39.945+00', false, DEFAULT, '314c5386-bb9d-4c68-8238-626ce2f68e24'),
	('f5017d6e-f8bc-4246-8a80-7c0d926c1dcc', '1d6018da-26f8-4ff9-8999-f65813551ed8', NULL, 'carol@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:39.973+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:40.265+00', false, DEFAULT, 'f9f1e6f1-3779-437d-a529-3c90e2d0d1f5'),
	('a08b5e22-ea44-495c-a0bb-079d6023d680', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'finn@example.com', DEFAULT, '{"type": "invitation"}', '2026-12-30 04:10:40.872+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:41.088+00', false, DEFAULT, 'b6ca5722-0912-4ce0-bd24-72a8512907dd'),
	('1bdf6638-dd43-4f83-92c7-10c1fa149cb3', '379d0d31-ae33-4091-a36c-21439abc6666', NULL, 'meg@example.com', DEFAULT, '{"type": "confirmation"}', '2026-12-30 04:10:41.388+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:41.603+00', false, DEFAULT, '4787cf13-991a-4f79-aadb-8ec64520197e'),
	('29f72339-8b6f-4997-9a23-1b80ff6a6f5e', '379d0d31-ae33-4091-a36c-21439abc6666', NULL, 'meg@example.com', DEFAULT, '{"at": "2026-12-30T04:10:41.997Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "abbb7e93-877a-45dd-9a19-8575c40cd870"}', '2026-12-30 04:10:41.997+00', '2027-01-08 04:10:41.997+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '10b88717-f626-4e06-9770-b1ec5fa32d21'),
	('31a1a853-4f90-4f81-ac7e-28345bb66fcd', '9536c166-1351-41c3-a537-d437d5cf8158', NULL, 'ned@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:41.997+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:42.148+00', false, DEFAULT, '800682c6-8546-4250-b469-d171f87ea1ec'),
	('4ed837a1-c13b-46e6-bdbe-4a093b188ff3', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.261Z", "seq": 12, "turn": 3, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.261+00', '2027-01-08 04:10:42.261+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '105d03b5-cc06-4caf-92fd-c29044aaf91d'),
	('47771a12-f8e5-4892-a597-b7199f65a54c', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.261Z", "seq": 12, "turn": 3, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.261+00', '2027-01-08 04:10:42.261+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '8e9770cd-1ae1-41f5-920a-ee1a56020227'),
	('814f1141-79a9-4d95-8547-469173751fb7', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.219Z", "seq": 5, "turn": 1, "type": "game_started", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.219+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:42.344+00', false, DEFAULT, '7f138a8e-8bc2-49c8-94ff-d7dcda4093d4'),
	('fa458e86-b144-4d04-b27a-8066590f4aa3', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.373Z", "seq": 21, "turn": 6, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.373+00', '2027-01-08 04:10:42.373+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '53f58e5c-ca40-4258-9f9a-02a2aaf7bf52'),
	('4837436e-eb51-40cb-b4ba-b7a6f2f4dae4', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"type": "game_started"}', '2026-12-30 04:10:42.219+00', NULL, 1, 'delivered', 'accepted', DEFAULT, '2026-12-30 04:10:42.448+00', false, DEFAULT, 'e6c0103f-a47d-4fa2-bb3d-92a58c750705'),
	('0df7c99b-db02-4978-b1ff-a13c0ca3d11e', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.373Z", "seq": 21, "turn": 6, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.373+00', '2027-01-08 04:10:42.373+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'afd4c1bf-6729-4325-8c02-8fcde033e863'),
	('c9c01553-e00a-4b9d-9fd3-c3618625661e', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.484Z", "seq": 30, "turn": 9, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.484+00', '2027-01-08 04:10:42.484+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'b5ff961e-f06d-4ecc-93ae-634213adb8ce'),
	('55cd4dd1-de38-42b0-9341-0153c0c0d387', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.484Z", "seq": 30, "turn": 9, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.484+00', '2027-01-08 04:10:42.484+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'c588d527-0ea5-48b4-a9b5-a1d91b8dfbe9'),
	('c8b7f504-29bd-4449-aacb-1c7d7aaaca2a', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.558Z", "seq": 39, "turn": 12, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.558+00', '2027-01-08 04:10:42.558+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '6dec4211-720e-4bf9-98c7-53df98d5effb'),
	('cfdc2e0e-2006-40ad-93f1-093828e97849', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.558Z", "seq": 39, "turn": 12, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.558+00', '2027-01-08 04:10:42.558+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '246f6973-fb04-4fbd-a638-26b2a28a2315'),
	('a53373ec-559f-4ff2-8fb9-576f5aa5543b', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.558Z", "seq": 39, "turn": 12, "type": "your_turn", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.558+00', NULL, 1, 'delivered', 'HTTP 204', DEFAULT, '2026-12-30 04:10:42.591+00', false, DEFAULT, '97facbea-5233-45f4-9eb2-070d2908bfb7'),
	('874d0f42-e16d-4f11-b424-519b986919c1', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.622Z", "seq": 48, "turn": 15, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.622+00', '2027-01-08 04:10:42.622+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '3e252d8b-f899-4524-b46b-98df2e4b6162'),
	('f901d7df-ee4f-47e5-bd95-c1c449ab2d03', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.622Z", "seq": 48, "turn": 15, "type": "deadline_near", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.622+00', '2027-01-08 04:10:42.622+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '390778a5-7105-4851-8ddf-efddd6cc8672'),
	('91d978a6-324d-45d6-b9d7-240be1b56184', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.833Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}', '2026-12-30 04:10:42.833+00', '2026-12-30 04:55:42.833+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '7390f3ad-dec7-49e3-8973-53715ab5bfa5'),
	('23f48668-7a7a-4863-b51a-bb865957690a', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.833Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}', '2026-12-30 04:10:42.833+00', '2026-12-30 04:55:42.833+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '946e0e27-df55-4134-a79e-77c4565921e6'),
	('06b9f5f8-90ff-404b-8374-8b25aa95d384', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.844Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:42.844+00', '2026-12-30 04:10:47.963+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:42.963+00', true, DEFAULT, '3fb5e1b4-7b66-4425-9ef8-727c49c57d72'),
	('03a1b106-1b87-43a5-8a24-059b4a84bf7d', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.822Z", "seq": 54, "turn": 17, "type": "you_may_slap", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.822+00', '2026-12-30 04:20:43.016+00', 1, 'pending', 'HTTP 503', DEFAULT, '2026-12-30 04:10:43.017+00', false, DEFAULT, 'a78bb4d5-a031-4b4a-b9c8-b9e2a1b40ab4'),
	('d0c1723e-d76d-41e6-8b31-05d6e49770f4', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.833Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}', '2026-12-30 04:10:42.833+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'a78f22f3-0b01-4a5b-a995-3608e3f43372'),
	('fd9afd5f-6572-4313-b580-7ff2501343aa', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.833Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}', '2026-12-30 04:10:42.833+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '7732013f-b170-4a5f-97da-527965f0a845'),
	('ba82bcdd-94cb-4995-a50c-339d712dd631', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.844Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:42.844+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'e4aa01e2-7333-4e4a-bf55-8ba4b131b90e'),
	('e7eb9e9f-a0a5-4379-9399-d3d53dcf17ae', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.822Z", "seq": 54, "turn": 17, "type": "you_may_slap", "game_id": "3823c62a-1045-4b98-aca3-f1362ef7e269"}', '2026-12-30 04:10:42.822+00', '2026-12-30 04:10:49.999+00', 2, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:42.935+00', true, DEFAULT, 'fb79331f-1211-4d0f-9639-67b6f29f5bf3'),
	('5c2ea88b-1ebf-4959-a572-e75e3d230fdc', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.833Z", "seq": 4, "turn": 1, "type": "game_started", "game_id": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}', '2026-12-30 04:10:42.833+00', '2026-12-30 04:10:49.024+00', 2, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:42.944+00', true, DEFAULT, 'e6e26bc6-5667-4d48-a280-ef8cabc543e3'),
	('5c30a561-64e7-4b36-b847-393e8aa7f0e2', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.833Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}', '2026-12-30 04:10:42.833+00', '2026-12-30 04:10:50.058+00', 2, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:42.953+00', true, DEFAULT, '754202d1-03ea-4185-896c-b9da8f94a821'),
	('ca2189c3-c06a-4b2e-b754-f747652cd213', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.844Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:42.844+00', '2026-12-30 04:10:46.972+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:42.972+00', true, DEFAULT, 'c933674f-4c4b-43db-ae56-520ac42c5568'),
	('0f6ad80a-609a-408a-8e44-245809d18517', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.844Z", "seq": 5, "turn": 1, "type": "your_turn", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:42.844+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '47d892e4-96b6-4255-8efe-65ac483fd7d5'),
	('6afd2c10-7a42-456d-85d8-0a45569ecc93', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:42.844Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:42.844+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '89ea1bba-ae3f-411c-9167-607357835ffd'),
	('8d6b7535-2158-4613-b8d9-eec859fdfd34', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:42.844Z", "seq": 5, "turn": 1, "type": "deadline_near", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:42.844+00', '2026-12-30 04:10:48.799+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:43.799+00', true, DEFAULT, '2c9226c1-fefd-4e76-bc90-29c03bcea4bc'),
	('766f1ed0-fe76-432d-8480-6bcad8453411', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:44.032Z", "seq": 6, "turn": 1, "type": "you_timed_out", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:44.032+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'e472163e-7eae-43ad-8885-f4066b14169e'),
	('e67f30a4-473d-42b9-8d4b-f81f292e30c8', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:44.032Z", "seq": 8, "turn": 1, "type": "game_over", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:44.032+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '032b6b0b-23f9-40e7-90ce-746d80a45cd8'),
	('3437f8d8-1886-459f-8efc-dbf16287d664', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', NULL, 'val@example.com', DEFAULT, '{"at": "2026-12-30T04:10:44.123Z", "seq": 7, "turn": 1, "type": "game_over", "game_id": "1d5526f6-c477-49be-8884-7600fdc404ac"}', '2026-12-30 04:10:44.123+00', '2026-12-30 04:10:49.236+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.236+00', true, DEFAULT, '24d16f4c-39d7-4e84-b6da-f4bf89890656'),
	('04407148-0245-4201-888e-49b897f4e51d', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:44.032Z", "seq": 6, "turn": 1, "type": "you_timed_out", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:44.032+00', '2026-12-30 04:10:47.243+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.243+00', true, DEFAULT, '3a12736f-5f71-4b38-a23a-9bd64894cab5'),
	('fcee8488-375f-47a6-a5d7-2e9a56872fdd', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', NULL, 'quin@example.com', DEFAULT, '{"at": "2026-12-30T04:10:44.123Z", "seq": 7, "turn": 1, "type": "game_over", "game_id": "1d5526f6-c477-49be-8884-7600fdc404ac"}', '2026-12-30 04:10:44.123+00', '2026-12-30 04:10:49.245+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.245+00', true, DEFAULT, '16eaf002-2f53-492e-8994-71283fffd351'),
	('5cd04b9b-0fb4-4819-a34d-179d6ec88b1b', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:44.032Z", "seq": 8, "turn": 1, "type": "game_over", "game_id": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}', '2026-12-30 04:10:44.032+00', '2026-12-30 04:10:49.259+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.259+00', true, DEFAULT, 'c80fac19-e594-4d68-96b8-4c8e99595d45'),
	('f9555619-8494-4ea2-87dd-87b2656d6ee0', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:44.113Z", "seq": 1, "turn": 0, "type": "challenged", "game_id": "b2cf7fc6-9f94-4b26-871e-3f13274f6223"}', '2026-12-30 04:10:44.116+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, 'b115b6d1-1263-497a-9386-18f85dc33fb6'),
	('298ba5a5-77e8-4e5c-bf33-83d9dd953c59', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:44.113Z", "seq": 1, "turn": 0, "type": "challenged", "game_id": "b2cf7fc6-9f94-4b26-871e-3f13274f6223"}', '2026-12-30 04:10:44.116+00', '2026-12-30 04:10:47.359+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.359+00', true, DEFAULT, '49a06e43-77f9-4bed-9037-eb9e30361c69'),
	('d192bd06-8e6b-43c6-b63c-b52b4f680d9f', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', NULL, 'zia@example.com', DEFAULT, '{"from": "a4b6aa9c-b1fd-40e5-a74b-9c3379988161", "type": "league_invitation", "league_id": "e5c8ce49-3d59-41c3-8974-9401c78f01ad"}', '2026-12-30 04:10:44.16+00', '2026-12-30 04:10:47.224+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.224+00', true, DEFAULT, '92f2f535-62dd-407d-b5bb-84a1e781e686'),
	('8556680d-c462-443b-a436-be2d867bcdac', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', NULL, 'alice@example.com', DEFAULT, '{"help": false, "idle": {"with_no_change": 1, "with_no_command": 0}, "said": [], "type": "answer", "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "not_done": false, "question": null, "in_reply_to": "3592392a-b5dd-4562-8771-26b7df2fa47c@else.example"}', '2026-12-30 04:10:44.099+00', '2026-12-30 04:10:48.243+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.243+00', true, DEFAULT, 'a8c6e8d1-793b-48ae-b1a0-f546d3361ba4'),
	('252c6e40-cbaa-46d3-8189-3a9e7adaad60', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:44.104Z", "seq": 7, "turn": 1, "type": "mentioned", "game_id": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}', '2026-12-30 04:10:44.104+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '859015e9-f6e5-4163-b9cc-7f25e5772d05'),
	('063de20b-a88b-457a-91b6-e90031005d18', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'eccc3faa-2381-4b6c-8cb1-cacf3ddc6033', NULL, DEFAULT, '{"type": "round_started", "round": 1, "league": "Monday club", "tables": 1}', '2026-12-30 04:10:44.13+00', '2026-12-30 04:20:44.265+00', 1, 'pending', 'HTTP 503', DEFAULT, '2026-12-30 04:10:44.267+00', false, DEFAULT, '100b0e38-6861-449f-8f07-aee615f68704'),
	('39c5f0cb-dc21-4201-9bfe-4fd7b8072d0f', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:44.104Z", "seq": 7, "turn": 1, "type": "mentioned", "game_id": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}', '2026-12-30 04:10:44.104+00', '2026-12-30 04:10:48.306+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.306+00', true, DEFAULT, 'a980432c-7f77-4655-a12d-3596d9872516'),
	('7a281470-e180-4fa5-83fb-563ce05f53d1', '746084ab-92a9-4842-aeb4-ea7bafb32a67', NULL, 'bob@example.com', DEFAULT, '{"at": "2026-12-30T04:10:44.066Z", "seq": 1, "turn": 0, "type": "rematch_offered", "game_id": "347416a3-a0b2-8239-a509-49d2f5b82c9a"}', '2026-12-30 04:10:44.066+00', '2026-12-30 04:10:47.335+00', 1, 'pending', 'the mail server did not accept it', DEFAULT, '2026-12-30 04:10:44.335+00', true, DEFAULT, 'f62658fc-5e9e-4df9-9249-f7f03cb8a476'),
	('831b2548-01f0-4cf1-beb2-fb7a8e98cacb', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', NULL, DEFAULT, '{"at": "2026-12-30T04:10:44.066Z", "seq": 1, "turn": 0, "type": "rematch_offered", "game_id": "347416a3-a0b2-8239-a509-49d2f5b82c9a"}', '2026-12-30 04:10:44.066+00', '2026-12-30 04:20:43.016+00', 0, 'pending', NULL, DEFAULT, NULL, false, DEFAULT, '82d2164c-2af3-44b6-8067-922aebb3c09c');

INSERT INTO public.outcomes VALUES
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', '2026-12-30 04:10:36.453+00', '[["7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286", "drew"], ["c9046f4c-c025-4835-bbf7-1f97ab779af8", "drew"]]'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', '2026-12-30 04:10:36.453+00', '[["fc134053-7549-4462-82f8-9e5d22379d6c", "won"], ["832f80b1-6c50-4f7d-bc4f-9774edf6e40e", "out"]]'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', '2026-12-30 04:10:36.453+00', '[["3bfb27a7-0888-4ee4-b3cc-739499522cb9", "won"], ["fa426cd0-8c7f-4386-a21f-904129355b86", "out"], ["5a01f4ca-cf69-47a5-8318-41c074de0c53", "out"]]'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', '2026-12-30 04:10:37.315+00', '[["c9046f4c-c025-4835-bbf7-1f97ab779af8", "out"], ["3bfb27a7-0888-4ee4-b3cc-739499522cb9", "won"]]');

INSERT INTO public.players VALUES
	('6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'Alice', '2026-12-30 04:10:09.579+00', NULL, NULL, 'at_once', false, 'known'),
	('1d6018da-26f8-4ff9-8999-f65813551ed8', 'Carol', '2026-12-30 04:10:09.589+00', NULL, NULL, 'at_once', false, 'known'),
	('b9404baa-1782-40d5-b407-bac878e818b0', 'Dan', '2026-12-30 04:10:09.592+00', NULL, NULL, 'at_once', false, 'known'),
	('4c11e365-9364-4b49-b881-32530e2d65b0', 'Gil', '2026-12-30 04:10:09.596+00', NULL, NULL, 'at_once', false, 'known'),
	('86296a25-a492-4c69-ae49-88bbf0d0a98c', 'Wes', '2026-12-30 04:10:09.604+00', NULL, NULL, 'at_once', false, 'known'),
	('e06f9338-6d37-47dd-9066-e80e4e264811', 'Zoë', '2026-12-30 04:10:09.608+00', NULL, NULL, 'at_once', false, 'known'),
	('746084ab-92a9-4842-aeb4-ea7bafb32a67', 'Bob', '2026-12-30 04:10:09.585+00', NULL, NULL, 'at_once', false, 'known'),
	('6ef42082-daf4-4771-9c64-8e92430d9a3a', 'Jon', '2026-12-30 04:10:10.454+00', NULL, NULL, 'at_once', false, 'anyone'),
	('d1b09687-302f-484d-b75d-d820b9f32310', 'Lee', '2026-12-30 04:10:10.47+00', NULL, NULL, 'at_once', false, 'anyone'),
	('7014413f-08f0-43b0-a2c6-84517cb665ce', 'Ivy', '2026-12-30 04:10:10.442+00', 'Pacific/Honolulu', NULL, 'at_once', false, 'anyone'),
	('0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'Kim', '2026-12-30 04:10:10.464+00', NULL, NULL, 'off', false, 'anyone'),
	('727531d2-9daf-47ab-a66f-56062b74eff0', 'Robot', '2026-12-30 04:10:10.477+00', NULL, NULL, 'at_once', true, 'anyone'),
	('fb2e2886-2566-4946-96a6-b22266690c67', 'Uma', '2026-12-30 04:10:09.6+00', NULL, NULL, 'at_once', false, 'nobody'),
	('e3a2dd50-f7c9-482d-8f6c-412483c630a9', 'Vic', '2026-12-30 04:10:27.369+00', NULL, NULL, 'at_once', false, 'known'),
	('f6375104-61ed-4eb9-8cca-7b532b43e590', 'Xia', '2026-12-30 04:10:27.381+00', NULL, NULL, 'at_once', false, 'known'),
	('a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'Olga', '2026-12-30 04:10:34.352+00', NULL, NULL, 'at_once', false, 'known'),
	('7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'Pia', '2026-12-30 04:10:34.539+00', NULL, NULL, 'at_once', false, 'known'),
	('c9046f4c-c025-4835-bbf7-1f97ab779af8', 'Quin', '2026-12-30 04:10:34.811+00', NULL, NULL, 'at_once', false, 'known'),
	('5a01f4ca-cf69-47a5-8318-41c074de0c53', 'Ray', '2026-12-30 04:10:35.083+00', NULL, NULL, 'at_once', false, 'known'),
	('fc134053-7549-4462-82f8-9e5d22379d6c', 'Sam', '2026-12-30 04:10:35.354+00', NULL, NULL, 'at_once', false, 'known'),
	('832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'Tess', '2026-12-30 04:10:35.626+00', NULL, NULL, 'at_once', false, 'known'),
	('fa426cd0-8c7f-4386-a21f-904129355b86', 'Ugo', '2026-12-30 04:10:35.901+00', NULL, NULL, 'at_once', false, 'known'),
	('3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'Val', '2026-12-30 04:10:36.12+00', NULL, NULL, 'at_once', false, 'known'),
	('ea0bda83-2662-4960-bea7-2e9b603f044a', 'Yan', '2026-12-30 04:10:36.388+00', NULL, NULL, 'at_once', false, 'known'),
	('9536c166-1351-41c3-a537-d437d5cf8158', 'Ned', '2026-12-30 04:10:41.653+00', NULL, NULL, 'at_once', false, 'known'),
	('379d0d31-ae33-4091-a36c-21439abc6666', 'Meg', '2026-12-30 04:10:41.383+00', NULL, NULL, 'daily', false, 'known');

INSERT INTO public.rematch_offers VALUES
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', '6ef42082-daf4-4771-9c64-8e92430d9a3a', false),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', false),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', 'd1b09687-302f-484d-b75d-d820b9f32310', true),
	('cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', '746084ab-92a9-4842-aeb4-ea7bafb32a67', false),
	('347416a3-a0b2-8239-a509-49d2f5b82c9a', '746084ab-92a9-4842-aeb4-ea7bafb32a67', false);

INSERT INTO public.seats VALUES
	('565e901f-d580-41c6-b826-eac612c30f0a', 'd1b09687-302f-484d-b75d-d820b9f32310', 'finished'),
	('565e901f-d580-41c6-b826-eac612c30f0a', '727531d2-9daf-47ab-a66f-56062b74eff0', 'finished'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'finished'),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'finished'),
	('f6504631-f165-84c6-886d-af7e7d8270a2', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'playing'),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'playing'),
	('f7fa69a6-4e54-47f5-821b-c404a3a18a5a', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'cancelled'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'finished'),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', '391e300b-19bb-4571-a525-032c39ebca94', 'finished'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 'a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e', 'finished'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', '70b14d4b-d785-de17-bb63-769cb606b162', 'finished'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', '529abb07-62e0-b389-f92d-a180397aa0ea', 'finished'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', '2ba6d928-bb2f-4590-98a9-ac73f6a2590d', 'finished'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', '9b0ae5b6-710f-4fbe-aae8-ae6c40f436d8', 'finished'),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', '6b25d8fe-f260-4965-a075-3b7db9c961e4', 'finished'),
	('edbb21a6-e788-4e42-ba54-0c8df7222fc7', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'open'),
	('edbb21a6-e788-4e42-ba54-0c8df7222fc7', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'open'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'playing'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'playing'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'playing'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 'fb2e2886-2566-4946-96a6-b22266690c67', 'playing'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', '727531d2-9daf-47ab-a66f-56062b74eff0', 'playing'),
	('74b1e263-6630-43ea-b332-963535ab87f9', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'playing'),
	('74b1e263-6630-43ea-b332-963535ab87f9', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('154e6680-f664-4555-a5fc-a18614cdef77', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'playing'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'playing'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'playing'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'finished'),
	('494a154d-b4b3-41fc-b03e-fb52437ad49b', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'playing'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'playing'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'playing'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'playing'),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 'e3a2dd50-f7c9-482d-8f6c-412483c630a9', 'playing'),
	('271db366-9f1d-426d-a487-2144b4240056', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('271db366-9f1d-426d-a487-2144b4240056', 'e3a2dd50-f7c9-482d-8f6c-412483c630a9', 'playing'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 'e3a2dd50-f7c9-482d-8f6c-412483c630a9', 'playing'),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 'f6375104-61ed-4eb9-8cca-7b532b43e590', 'playing'),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('906b9a43-a292-4473-873d-d6f70e381d10', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('906b9a43-a292-4473-873d-d6f70e381d10', '727531d2-9daf-47ab-a66f-56062b74eff0', 'playing'),
	('592d36b3-a70e-4f37-b52b-c9e79e3c1d64', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'open'),
	('592d36b3-a70e-4f37-b52b-c9e79e3c1d64', '727531d2-9daf-47ab-a66f-56062b74eff0', 'open'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'finished'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'finished'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'finished'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 'd1b09687-302f-484d-b75d-d820b9f32310', 'finished'),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'open'),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'open'),
	('d9014592-2791-4ccb-a5f5-43992cf38d7f', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'open'),
	('d9014592-2791-4ccb-a5f5-43992cf38d7f', 'd1b09687-302f-484d-b75d-d820b9f32310', 'open'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'playing'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 'd1b09687-302f-484d-b75d-d820b9f32310', 'playing'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'finished'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'finished'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'finished'),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'finished'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'finished'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'finished'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'finished'),
	('3420b6c9-2eb8-4637-994b-49b7e5622751', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'open'),
	('e2634b98-532f-48d3-b170-557162c77eec', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'playing'),
	('e2634b98-532f-48d3-b170-557162c77eec', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'playing'),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'playing'),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'playing'),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'playing'),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'playing'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'finished'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'finished'),
	('cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'open'),
	('46ae5736-e9cf-489b-9fa5-9fb9648f599f', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'open'),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', '379d0d31-ae33-4091-a36c-21439abc6666', 'playing'),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', '9536c166-1351-41c3-a537-d437d5cf8158', 'playing'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'playing'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 'e06f9338-6d37-47dd-9066-e80e4e264811', 'playing'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'playing'),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'playing'),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'playing'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'finished'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'finished'),
	('347416a3-a0b2-8239-a509-49d2f5b82c9a', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'open'),
	('b2cf7fc6-9f94-4b26-871e-3f13274f6223', '86296a25-a492-4c69-ae49-88bbf0d0a98c', 'open'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'finished'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'finished');

INSERT INTO public.set_aside VALUES
	('906b9a43-a292-4473-873d-d6f70e381d10');

INSERT INTO public.signing_keys VALUES
	('\x93ff931f8d4e1616ab270d51312481cfb14829d4311ee4b6a8c3736732752b41', NULL, '2026-12-30 04:10:09.230729+00'),
	('\x4e01114fe0f512b666c7befe6341fcce71510eda0329bfb263a30e783d0f3556', '\x6fce74e59cd9f0cdf4adeebf6d1a82d08950aeb5d3177a80c7b7c3552373bcf7', '2026-12-30 04:10:12.424817+00');

INSERT INTO public.standings_snapshots VALUES
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 1, 1, 1, 0, 30.2704627669473, 7.788474807872567),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 1, 1, 0, 0, 22.36476861652635, 7.788474807872567),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 1, 1, 0, 1, 25, 8.065506316323548),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 1, 1, 0, 0, 22.36476861652635, 8.065506316323548),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 1, 1, 0, 1, 25, 8.065506316323548),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', 'fa426cd0-8c7f-4386-a21f-904129355b86', 1, 1, 0, 0, 22.36476861652635, 7.788474807872567),
	('e5c8ce49-3d59-41c3-8974-9401c78f01ad', 'fc134053-7549-4462-82f8-9e5d22379d6c', 1, 1, 1, 0, 27.63523138347365, 8.065506316323548);

INSERT INTO public.summaries VALUES
	('565e901f-d580-41c6-b826-eac612c30f0a', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:11.511+00', '{"id":"565e901f-d580-41c6-b826-eac612c30f0a","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null},{"seat":1,"player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":0,"reason":"last_seat_left"}}', 7, NULL),
	('f7fa69a6-4e54-47f5-821b-c404a3a18a5a', 'cards', 'cancelled', true, '{}', NULL, false, '2026-12-30 04:10:12.011+00', '{"id":"f7fa69a6-4e54-47f5-821b-c404a3a18a5a","status":"cancelled","seq":0,"options":{"seats":2,"mode":"even_tempered","public":true,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 3, NULL),
	('0d16d547-b5ec-4552-9b54-2c82c2b6c777', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:11.617+00', '{"id":"0d16d547-b5ec-4552-9b54-2c82c2b6c777","status":"finished","seq":0,"options":{"seats":2,"mode":"ill_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null},{"seat":1,"player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":0,"reason":"family_complete"}}', 66, NULL),
	('e196398e-1a85-4fc2-a158-6550adc1e05c', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:12.025+00', '{"id":"e196398e-1a85-4fc2-a158-6550adc1e05c","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null},{"seat":1,"player_id":"391e300b-19bb-4571-a525-032c39ebca94","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":0,"reason":"last_seat_left"}}', 7, NULL),
	('f6504631-f165-84c6-886d-af7e7d8270a2', 'cards', 'playing', false, '{86296a25-a492-4c69-ae49-88bbf0d0a98c}', '2027-01-09 04:10:24.806+00', false, '2026-12-30 04:10:11.992+00', '{"id":"f6504631-f165-84c6-886d-af7e7d8270a2","status":"playing","seq":0,"options":{"seats":2,"mode":"ill_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null},{"seat":1,"player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:24.806Z","holds_until":null,"result":null}', 6, '2027-01-09 04:10:12.004+00'),
	('2973e954-da8a-3a54-f7ac-873a5fbf6653', 'cards', 'finished', false, '{}', NULL, false, '2027-01-05 09:30:00+00', '{"id":"2973e954-da8a-3a54-f7ac-873a5fbf6653","status":"finished","seq":0,"options":{"seats":3,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":true,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":12},"players":[{"seat":0,"player_id":"a58b2259-e4c8-f5c8-b6c7-dd4741cf0d4e","name":null,"bot":null},{"seat":1,"player_id":"70b14d4b-d785-de17-bb63-769cb606b162","name":null,"bot":null},{"seat":2,"player_id":"529abb07-62e0-b389-f92d-a180397aa0ea","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":null,"reason":"max_turns"}}', 45, NULL),
	('d356302a-e05a-4a14-9289-5bfa94c88c10', 'cards', 'finished', false, '{}', NULL, false, '2026-12-26 09:20:17.661+00', '{"id":"d356302a-e05a-4a14-9289-5bfa94c88c10","status":"finished","seq":0,"options":{"seats":3,"mode":"ill_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"2ba6d928-bb2f-4590-98a9-ac73f6a2590d","name":null,"bot":null},{"seat":1,"player_id":"9b0ae5b6-710f-4fbe-aae8-ae6c40f436d8","name":null,"bot":null},{"seat":2,"player_id":"6b25d8fe-f260-4965-a075-3b7db9c961e4","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":2,"reason":"family_complete"}}', 135, NULL),
	('edbb21a6-e788-4e42-ba54-0c8df7222fc7', 'cards', 'open', true, '{}', '2027-01-29 04:10:12.445+00', false, '2026-12-30 04:10:12.445+00', '{"id":"edbb21a6-e788-4e42-ba54-0c8df7222fc7","status":"open","seq":0,"options":{"seats":4,"mode":"even_tempered","public":true,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null},{"seat":1,"player_id":null,"name":null,"bot":"easy"},{"seat":2,"player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 4, '2027-01-29 04:10:12.445+00'),
	('5fbb83b3-bec2-44c7-8735-649470e725f9', 'cards', 'playing', true, '{e06f9338-6d37-47dd-9066-e80e4e264811}', NULL, false, '2026-12-30 04:10:12.468+00', '{"id":"5fbb83b3-bec2-44c7-8735-649470e725f9","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":true,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":null,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","name":null,"bot":null},{"seat":1,"player_id":null,"name":null,"bot":"normal"}],"turn":5,"active_seat":0,"waiting_for":[0],"deadline":null,"holds_until":null,"result":null}', 17, NULL),
	('494a154d-b4b3-41fc-b03e-fb52437ad49b', 'stacking', 'playing', false, '{}', NULL, false, '2026-12-30 04:10:27.198+00', 'null', 1, NULL),
	('74b1e263-6630-43ea-b332-963535ab87f9', 'cards', 'playing', false, '{d1b09687-302f-484d-b75d-d820b9f32310}', '2027-01-09 04:10:25.051+00', false, '2026-12-30 04:10:12.872+00', '{"id":"74b1e263-6630-43ea-b332-963535ab87f9","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","name":null,"bot":null},{"seat":1,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null}],"turn":1,"active_seat":1,"waiting_for":[1],"deadline":"2027-01-09T04:10:25.051Z","holds_until":null,"result":null}', 10, '2027-01-09 04:10:12.909+00'),
	('154e6680-f664-4555-a5fc-a18614cdef77', 'cards', 'playing', false, '{7014413f-08f0-43b0-a2c6-84517cb665ce}', '2027-01-09 04:10:25.051+00', false, '2026-12-30 04:10:12.921+00', '{"id":"154e6680-f664-4555-a5fc-a18614cdef77","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","name":null,"bot":null},{"seat":1,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null}],"turn":3,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:25.051Z","holds_until":null,"result":null}', 12, '2027-01-09 04:10:12.926+00'),
	('e73cd747-5d49-4f67-a9dc-e2341c36719f', 'cards', 'playing', false, '{86296a25-a492-4c69-ae49-88bbf0d0a98c}', '2027-01-09 04:10:25.051+00', false, '2026-12-30 04:10:12.979+00', '{"id":"e73cd747-5d49-4f67-a9dc-e2341c36719f","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null},{"seat":1,"player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:25.051Z","holds_until":null,"result":null}', 7, '2027-01-09 04:10:12.991+00'),
	('eb12230e-f437-4b83-8ad0-99a0d5c01551', 'cards', 'playing', false, '{86296a25-a492-4c69-ae49-88bbf0d0a98c,fb2e2886-2566-4946-96a6-b22266690c67}', '2027-01-09 04:10:25.051+00', false, '2026-12-30 04:10:12.631+00', '{"id":"eb12230e-f437-4b83-8ad0-99a0d5c01551","status":"playing","seq":0,"options":{"seats":3,"mode":"ill_tempered","public":false,"first_seat":0,"lockout_turns":3,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null},{"seat":1,"player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","name":null,"bot":null},{"seat":2,"player_id":"fb2e2886-2566-4946-96a6-b22266690c67","name":null,"bot":null}],"turn":18,"active_seat":2,"waiting_for":[0,2],"deadline":"2027-01-09T04:10:25.051Z","holds_until":null,"result":null}', 60, '2027-01-09 04:10:12.642+00'),
	('b1480b19-3ada-45de-96f0-d40a2cbc8726', 'stacking', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:27.096+00', 'null', 11, NULL),
	('d76e3c1e-e7c6-4390-89cd-313dbd45dfa4', 'cards', 'playing', false, '{d1b09687-302f-484d-b75d-d820b9f32310}', NULL, false, '2026-12-30 04:10:27.401+00', '{"id":"d76e3c1e-e7c6-4390-89cd-313dbd45dfa4","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":null,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null},{"seat":1,"player_id":"e3a2dd50-f7c9-482d-8f6c-412483c630a9","name":null,"bot":null,"stand_in":"normal"}],"turn":3,"active_seat":0,"waiting_for":[0],"deadline":null,"holds_until":null,"result":null}', 12, NULL),
	('1bc21caf-946b-4cbe-9870-9550f7625d49', 'cards', 'playing', false, '{7014413f-08f0-43b0-a2c6-84517cb665ce}', '2027-01-09 04:10:27.309+00', false, '2026-12-30 04:10:27.231+00', '{"id":"1bc21caf-946b-4cbe-9870-9550f7625d49","status":"playing","seq":0,"options":{"seats":3,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","name":null,"bot":null},{"seat":1,"player_id":"6ef42082-daf4-4771-9c64-8e92430d9a3a","name":null,"bot":null},{"seat":2,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:27.309Z","holds_until":null,"result":null}', 8, '2027-01-09 04:10:27.309+00'),
	('271db366-9f1d-426d-a487-2144b4240056', 'cards', 'playing', false, '{d1b09687-302f-484d-b75d-d820b9f32310}', NULL, false, '2026-12-30 04:10:27.432+00', '{"id":"271db366-9f1d-426d-a487-2144b4240056","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":null,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null},{"seat":1,"player_id":"e3a2dd50-f7c9-482d-8f6c-412483c630a9","name":null,"bot":null,"stand_in":"easy"}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":null,"holds_until":null,"result":null}', 6, NULL),
	('68339e52-c3e5-44f2-aef2-e355baac93d5', 'cards', 'playing', false, '{d1b09687-302f-484d-b75d-d820b9f32310}', NULL, false, '2026-12-30 04:10:27.457+00', '{"id":"68339e52-c3e5-44f2-aef2-e355baac93d5","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":null,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null},{"seat":1,"player_id":"e3a2dd50-f7c9-482d-8f6c-412483c630a9","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":null,"holds_until":null,"result":null}', 7, NULL),
	('33c7e22f-1107-400a-84fb-0f77761ccd16', 'cards', 'playing', false, '{f6375104-61ed-4eb9-8cca-7b532b43e590}', '2027-01-12 04:10:27.692+00', false, '2026-12-30 04:10:27.685+00', '{"id":"33c7e22f-1107-400a-84fb-0f77761ccd16","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"f6375104-61ed-4eb9-8cca-7b532b43e590","name":null,"bot":null},{"seat":1,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-12T04:10:27.692Z","holds_until":null,"result":null}', 6, '2027-01-09 04:10:27.692+00'),
	('906b9a43-a292-4473-873d-d6f70e381d10', 'cards', 'playing', false, '{d1b09687-302f-484d-b75d-d820b9f32310}', '2027-01-09 04:10:27.717+00', false, '2026-12-30 04:10:27.711+00', '{"id":"906b9a43-a292-4473-873d-d6f70e381d10","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null},{"seat":1,"player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:27.717Z","holds_until":null,"result":null}', 5, '2027-01-09 04:10:27.717+00'),
	('592d36b3-a70e-4f37-b52b-c9e79e3c1d64', 'cards', 'open', false, '{}', '2027-01-29 04:10:28.044+00', false, '2026-12-30 04:10:28.044+00', '{"id":"592d36b3-a70e-4f37-b52b-c9e79e3c1d64","status":"open","seq":0,"options":{"seats":5,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","name":null,"bot":null},{"seat":1,"player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 3, '2027-01-29 04:10:28.044+00'),
	('4b82ad0c-423e-45c4-a22b-752c59acc72c', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:28.223+00', '{"id":"4b82ad0c-423e-45c4-a22b-752c59acc72c","status":"finished","seq":0,"options":{"seats":4,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","name":null,"bot":null},{"seat":1,"player_id":"6ef42082-daf4-4771-9c64-8e92430d9a3a","name":null,"bot":null},{"seat":2,"player_id":"0ab8aeeb-710f-4deb-ac2e-e27014eae3e5","name":null,"bot":null},{"seat":3,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":null,"reason":"max_turns"}}', 37, NULL),
	('e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d', 'cards', 'open', false, '{}', '2027-01-29 04:10:28.852+00', false, '2026-12-30 04:10:28.852+00', '{"id":"e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d","status":"open","seq":0,"options":{"seats":4,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","name":null,"bot":null},{"seat":1,"player_id":"0ab8aeeb-710f-4deb-ac2e-e27014eae3e5","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 3, '2027-01-29 04:10:28.852+00'),
	('d9014592-2791-4ccb-a5f5-43992cf38d7f', 'cards', 'open', false, '{}', '2027-01-29 04:10:29.339+00', false, '2026-12-30 04:10:29.339+00', '{"id":"d9014592-2791-4ccb-a5f5-43992cf38d7f","status":"open","seq":0,"options":{"seats":3,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"7014413f-08f0-43b0-a2c6-84517cb665ce","name":null,"bot":null},{"seat":1,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 3, '2027-01-29 04:10:29.339+00'),
	('dcee8dfa-2d51-4248-8f71-963b8b41d8dd', 'cards', 'playing', false, '{6ef42082-daf4-4771-9c64-8e92430d9a3a}', '2027-01-09 04:10:30.587+00', false, '2026-12-30 04:10:30.578+00', '{"id":"dcee8dfa-2d51-4248-8f71-963b8b41d8dd","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"6ef42082-daf4-4771-9c64-8e92430d9a3a","name":null,"bot":null},{"seat":1,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:30.587Z","holds_until":null,"result":null}', 5, '2027-01-09 04:10:30.587+00'),
	('6a3e7886-391f-4f96-8cae-c7da9508f085', 'cards', 'playing', false, '{d1b09687-302f-484d-b75d-d820b9f32310}', '2027-01-09 04:10:34.317+00', false, '2026-12-30 04:10:34.308+00', '{"id":"6a3e7886-391f-4f96-8cae-c7da9508f085","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null},{"seat":1,"player_id":"0ab8aeeb-710f-4deb-ac2e-e27014eae3e5","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:34.317Z","holds_until":null,"result":null}', 6, '2027-01-09 04:10:34.317+00'),
	('df14e89a-1ec2-46c8-a261-079ba8a564b2', 'cards', 'playing', false, '{d1b09687-302f-484d-b75d-d820b9f32310}', '2027-01-06 04:10:37.28+00', false, '2026-12-30 04:10:31.241+00', '{"id":"df14e89a-1ec2-46c8-a261-079ba8a564b2","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":1,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":3,"reserve_secs":0,"on_timeout":"stand_in","max_turns":10},"players":[{"seat":0,"player_id":"d1b09687-302f-484d-b75d-d820b9f32310","name":null,"bot":null},{"seat":1,"player_id":"727531d2-9daf-47ab-a66f-56062b74eff0","name":null,"bot":null,"stand_in":"normal"}],"turn":2,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-06T04:10:37.280Z","holds_until":null,"result":null}', 11, '2027-01-06 04:10:37.28+00'),
	('81bdb721-d025-471a-8336-b1a53d3bc1f5', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:36.453+00', '{"id":"81bdb721-d025-471a-8336-b1a53d3bc1f5","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286","name":null,"bot":null},{"seat":1,"player_id":"c9046f4c-c025-4835-bbf7-1f97ab779af8","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":null,"reason":"max_turns"}}', 35, NULL),
	('bf7a47cb-e645-4edd-b817-b4f334255cad', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:36.453+00', '{"id":"bf7a47cb-e645-4edd-b817-b4f334255cad","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"fc134053-7549-4462-82f8-9e5d22379d6c","name":null,"bot":null},{"seat":1,"player_id":"832f80b1-6c50-4f7d-bc4f-9774edf6e40e","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":0,"reason":"last_seat_left"}}', 7, NULL),
	('3420b6c9-2eb8-4637-994b-49b7e5622751', 'cards', 'open', false, '{}', '2027-01-29 04:10:37.315+00', false, '2026-12-30 04:10:37.315+00', '{"id":"3420b6c9-2eb8-4637-994b-49b7e5622751","status":"open","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"fa426cd0-8c7f-4386-a21f-904129355b86","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 2, '2027-01-29 04:10:37.315+00'),
	('0ba18101-7035-403c-9db5-8b3f34f227f6', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:36.453+00', '{"id":"0ba18101-7035-403c-9db5-8b3f34f227f6","status":"finished","seq":0,"options":{"seats":3,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"3bfb27a7-0888-4ee4-b3cc-739499522cb9","name":null,"bot":null},{"seat":1,"player_id":"fa426cd0-8c7f-4386-a21f-904129355b86","name":null,"bot":null},{"seat":2,"player_id":"5a01f4ca-cf69-47a5-8318-41c074de0c53","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":0,"reason":"last_seat_left"}}', 9, NULL),
	('e2634b98-532f-48d3-b170-557162c77eec', 'cards', 'playing', false, '{5a01f4ca-cf69-47a5-8318-41c074de0c53}', '2027-01-09 04:10:37.689+00', false, '2026-12-30 04:10:37.315+00', '{"id":"e2634b98-532f-48d3-b170-557162c77eec","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"5a01f4ca-cf69-47a5-8318-41c074de0c53","name":null,"bot":null},{"seat":1,"player_id":"7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286","name":null,"bot":null}],"turn":3,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:37.689Z","holds_until":null,"result":null}', 11, '2027-01-09 04:10:37.656+00'),
	('1d5526f6-c477-49be-8884-7600fdc404ac', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:37.315+00', '{"id":"1d5526f6-c477-49be-8884-7600fdc404ac","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"c9046f4c-c025-4835-bbf7-1f97ab779af8","name":null,"bot":null},{"seat":1,"player_id":"3bfb27a7-0888-4ee4-b3cc-739499522cb9","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":1,"reason":"last_seat_left"}}', 7, NULL),
	('112f370b-b564-4eb8-80ec-8e7d262eac38', 'cards', 'playing', false, '{6eb3e056-fb02-4ff5-85c2-918cbbd70a2a}', '2027-01-09 04:10:38.198+00', false, '2026-12-30 04:10:38.184+00', '{"id":"112f370b-b564-4eb8-80ec-8e7d262eac38","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","name":null,"bot":null},{"seat":1,"player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:38.198Z","holds_until":null,"result":null}', 5, '2027-01-09 04:10:38.198+00'),
	('67a0b0c1-1ab8-4222-b54b-cd328cb54bf2', 'cards', 'playing', false, '{746084ab-92a9-4842-aeb4-ea7bafb32a67}', '2027-01-09 04:10:38.518+00', false, '2026-12-30 04:10:38.512+00', '{"id":"67a0b0c1-1ab8-4222-b54b-cd328cb54bf2","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","name":null,"bot":null},{"seat":1,"player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:38.518Z","holds_until":null,"result":null}', 5, '2027-01-09 04:10:38.518+00'),
	('b8562ae5-13a5-47ac-899a-f2c037a169f0', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:39.154+00', '{"id":"b8562ae5-13a5-47ac-899a-f2c037a169f0","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","name":null,"bot":null},{"seat":1,"player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":1,"reason":"last_seat_left"}}', 7, NULL),
	('cab8cec8-5ca4-844f-a62b-aeef1c0b3b57', 'cards', 'open', false, '{}', '2027-01-29 04:10:39.556+00', false, '2026-12-30 04:10:39.556+00', '{"id":"cab8cec8-5ca4-844f-a62b-aeef1c0b3b57","status":"open","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 2, '2027-01-29 04:10:39.556+00'),
	('46ae5736-e9cf-489b-9fa5-9fb9648f599f', 'cards', 'open', false, '{}', '2027-01-29 04:10:39.965+00', false, '2026-12-30 04:10:39.965+00', '{"id":"46ae5736-e9cf-489b-9fa5-9fb9648f599f","status":"open","seq":0,"options":{"seats":4,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"6eb3e056-fb02-4ff5-85c2-918cbbd70a2a","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 2, '2027-01-29 04:10:39.965+00'),
	('abbb7e93-877a-45dd-9a19-8575c40cd870', 'cards', 'playing', false, '{379d0d31-ae33-4091-a36c-21439abc6666}', '2027-01-09 04:10:41.997+00', false, '2026-12-30 04:10:41.991+00', '{"id":"abbb7e93-877a-45dd-9a19-8575c40cd870","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"379d0d31-ae33-4091-a36c-21439abc6666","name":null,"bot":null},{"seat":1,"player_id":"9536c166-1351-41c3-a537-d437d5cf8158","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2027-01-09T04:10:41.997Z","holds_until":null,"result":null}', 5, '2027-01-09 04:10:41.997+00'),
	('3823c62a-1045-4b98-aca3-f1362ef7e269', 'cards', 'playing', false, '{e06f9338-6d37-47dd-9066-e80e4e264811,746084ab-92a9-4842-aeb4-ea7bafb32a67}', '2026-12-31 04:10:42.822+00', false, '2026-12-30 04:10:42.207+00', '{"id":"3823c62a-1045-4b98-aca3-f1362ef7e269","status":"playing","seq":0,"options":{"seats":3,"mode":"ill_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":86400,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null},{"seat":1,"player_id":"e06f9338-6d37-47dd-9066-e80e4e264811","name":null,"bot":null},{"seat":2,"player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","name":null,"bot":null}],"turn":17,"active_seat":1,"waiting_for":[1,2],"deadline":null,"holds_until":"2026-12-31T04:10:42.822Z","result":null}', 54, '2026-12-31 04:10:42.822+00'),
	('1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff', 'cards', 'playing', false, '{746084ab-92a9-4842-aeb4-ea7bafb32a67}', '2026-12-30 05:10:42.833+00', false, '2026-12-30 04:10:42.827+00', '{"id":"1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff","status":"playing","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":3600,"reserve_secs":0,"on_timeout":"play","max_turns":2000},"players":[{"seat":0,"player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","name":null,"bot":null},{"seat":1,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null}],"turn":1,"active_seat":0,"waiting_for":[0],"deadline":"2026-12-30T05:10:42.833Z","holds_until":null,"result":null}', 5, '2026-12-30 05:10:42.833+00'),
	('2c91b4ca-855d-464f-b61f-ad3a5fdbb061', 'cards', 'finished', false, '{}', NULL, false, '2026-12-30 04:10:42.838+00', '{"id":"2c91b4ca-855d-464f-b61f-ad3a5fdbb061","status":"finished","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":1,"reserve_secs":0,"on_timeout":"forfeit","max_turns":2000},"players":[{"seat":0,"player_id":"746084ab-92a9-4842-aeb4-ea7bafb32a67","name":null,"bot":null},{"seat":1,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":{"winner":1,"reason":"last_seat_left"}}', 8, NULL),
	('347416a3-a0b2-8239-a509-49d2f5b82c9a', 'cards', 'open', false, '{}', '2027-01-29 04:10:44.066+00', false, '2026-12-30 04:10:44.066+00', '{"id":"347416a3-a0b2-8239-a509-49d2f5b82c9a","status":"open","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":1,"reserve_secs":0,"on_timeout":"forfeit","max_turns":2000},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 2, '2027-01-29 04:10:44.066+00'),
	('b2cf7fc6-9f94-4b26-871e-3f13274f6223', 'cards', 'open', false, '{}', '2027-01-29 04:10:44.116+00', false, '2026-12-30 04:10:44.116+00', '{"id":"b2cf7fc6-9f94-4b26-871e-3f13274f6223","status":"open","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":null,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[{"seat":0,"player_id":"86296a25-a492-4c69-ae49-88bbf0d0a98c","name":null,"bot":null}],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 2, '2027-01-29 04:10:44.116+00'),
	('bda64508-5191-4e54-beaf-bca9f36a4de1', 'cards', 'open', false, '{}', '2027-01-29 04:10:44.13+00', false, '2026-12-30 04:10:44.13+00', '{"id":"bda64508-5191-4e54-beaf-bca9f36a4de1","status":"open","seq":0,"options":{"seats":2,"mode":"even_tempered","public":false,"first_seat":0,"lockout_turns":2,"retire_wilds":false,"early_attacks":false,"slap_window_secs":0,"turn_secs":259200,"reserve_secs":604800,"on_timeout":"play","max_turns":10},"players":[],"turn":null,"active_seat":null,"waiting_for":[],"deadline":null,"holds_until":null,"result":null}', 1, '2027-01-29 04:10:44.13+00');

INSERT INTO public.tickets VALUES
	('\x31e9fc43199e32eec1d381c52f565712c6237db2d496c7ee9e5d5507eae075a0', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:09.751+00'),
	('\x6919d6cad364c7c90db86d3442a70ebe21f58a18da09753c6bbd8236c1a61822', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:09.753+00'),
	('\xa3864e0dfca3e214313e55450061a628ef8e3c7f0011c0f1b0a3d5742f15807d', NULL, 'alice@example.com', '"unsubscribe"', '2027-06-08 04:10:09.754+00'),
	('\x66bdf15fb5285d542983eae3f9fd34c33d04a6801397ace947a71afa150577e9', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:10.029+00'),
	('\x9aa20512c1e5aaa95490fe9f8dc932cb2cd9becdfb1908f0fc74b182d5a37dff', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:10.032+00'),
	('\xbee3fe1c8d724361f395a058faf3e9c9894f82ba30c91791fb00507df23c36f4', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:10.037+00'),
	('\x5d1ef4e460eda1789d6f40d88aaf5f0a4a84ea2de39ee678a797de49adc7ba27', 'fb2e2886-2566-4946-96a6-b22266690c67', 'uma@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:10.31+00'),
	('\x4da60fbad291e406995e2b69dc0ec09294ad4bb58372988dfdc410117c6c72e8', 'fb2e2886-2566-4946-96a6-b22266690c67', 'uma@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:10.311+00'),
	('\x132a06bc8986a0a58d524fa7f0efed02d7602cd2343d2b039f5be3e72b01aea3', NULL, 'uma@example.com', '"unsubscribe"', '2027-06-08 04:10:10.312+00'),
	('\xf4fa1cb1d54c1c978e2c28dee18008aa1b8dd65aa64ff19f759ff0222a5534d3', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:10.579+00'),
	('\x77654dd973fd3b1a5e2e8aa6fbc9087fe43939d36527e8ea023a48b78beb2239', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:10.584+00'),
	('\x17c1bca677c929caec53e2db4fff78e6feb9841454fffdec7edc515c4cbb5148', NULL, 'ivy@example.com', '"unsubscribe"', '2027-06-08 04:10:10.585+00'),
	('\x6fd9bfa55b338c36b47b7c8e8fb41735d0e61fb96c9bd1c84ec4c3946396ea46', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:10.855+00'),
	('\x2dcd9c5c6d9c0878ee1c759c31397e5aa4d5e8849e8c5468b14f2340b2f06bc3', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:10.856+00'),
	('\x05792aeb1050e6b47d1ffdd90ddb18589145dd7fb1f0df27b9ba21778236f488', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:10.857+00'),
	('\xf9c4369b1cb040280eedd46af5abd3e24fdaf6ed7d5feae96b08785a536c4046', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kim@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:11.119+00'),
	('\x22d7117a6d22384031c8e8a80c7f6693dde00a0ce8c9321039dc62f02c0234f0', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kim@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:11.121+00'),
	('\x1d0b08a1491de313af062f8987559bf5e4ffa66567c776097cda283c1526a8a1', NULL, 'kim@example.com', '"unsubscribe"', '2027-06-08 04:10:11.122+00'),
	('\x48ff8e9a26543126049f728ed36b156f1038aed8c4851c7552172a4a303ddc71', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kimberly@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:11.395+00'),
	('\xf66d9e2f256b8d3c91a1910614f42be4b4dd9921b767bcf4bbd052470957b14e', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kimberly@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:11.397+00'),
	('\x13b6b1b21bdc50bc10216b9dd2d9eb6517998abab30b9689047ecb1495a8e987', NULL, 'kimberly@example.com', '"unsubscribe"', '2027-06-08 04:10:11.398+00'),
	('\x70cfd92303d2dd30881ba5d8cbcc8202cb750a9d1267add7a33db1d5feb650a7', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 9, "topic": {"playing": "74b1e263-6630-43ea-b332-963535ab87f9"}, "question": null}}', '2027-06-08 04:10:12.92+00'),
	('\xee021de79bd87a8f3abac3b7076c7ed4f14dd5bc64fbbc8aaa8e5d409c2c07cb', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 9, "topic": {"playing": "74b1e263-6630-43ea-b332-963535ab87f9"}, "question": null}}', '2027-06-08 04:10:12.921+00'),
	('\x6f9b227067dd9a31a2c8036cd177dd222c628ed702cbb884d75dff4d16126d57', NULL, 'ivy@example.com', '"unsubscribe"', '2027-06-08 04:10:12.931+00'),
	('\xe54a8dd8614994e092300c94333dbfa56bfb6d980cad27954493db69dba8fedb', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 12, "topic": {"playing": "154e6680-f664-4555-a5fc-a18614cdef77"}, "question": null}}', '2027-06-08 04:10:27.134+00'),
	('\x9b0787f30c68428b0e233c437c1a6d7a88a2fa3c7838dd410b4ab412b7dd3d66', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 12, "topic": {"playing": "154e6680-f664-4555-a5fc-a18614cdef77"}, "question": null}}', '2027-06-08 04:10:27.139+00'),
	('\xd3817e765a518a8ddb661317bccd7ecc33829f566ea79ab4c8f9ffa916840c1a', NULL, 'ivy@example.com', '"unsubscribe"', '2027-06-08 04:10:27.157+00'),
	('\x1e23fc3a2807fad0621796c7689032e0035e8a44eaee81ef3fcd08dc11c51a9b', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 12, "topic": {"playing": "154e6680-f664-4555-a5fc-a18614cdef77"}, "question": null}}', '2027-06-08 04:10:27.254+00'),
	('\xc8905f34a61a497395ae22d396eefc1749d7683eabe094a8b9956b2e43ac8921', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 12, "topic": {"playing": "154e6680-f664-4555-a5fc-a18614cdef77"}, "question": null}}', '2027-06-08 04:10:27.256+00'),
	('\xa4f42a5e795813e7377f600327b2716c2a6b7bc6a1e707167413851138f978bd', NULL, 'ivy@example.com', '"unsubscribe"', '2027-06-08 04:10:27.262+00'),
	('\x1c4dc46131b1c55c8b343ff90ed5ff3f0aaf860c1f8fea8efc5308dec4816f81', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "1bc21caf-946b-4cbe-9870-9550f7625d49"}, "question": null}}', '2027-06-08 04:10:27.359+00'),
	('\xd518e409c2e9e55e6d6b1984c178362a1a723831804d34b706df4107cb858a74', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "1bc21caf-946b-4cbe-9870-9550f7625d49"}, "question": null}}', '2027-06-08 04:10:27.361+00'),
	('\x0e6107e2c6c2b4086d58317fad01590720a13ec69b05511fdf580ca0b5b1159a', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "1bc21caf-946b-4cbe-9870-9550f7625d49"}, "question": null}}', '2027-06-08 04:10:27.36+00'),
	('\xed4257610531a7d1875263ba007cae7c8cd41ae41dedc4cc676d43ee7a71cb0b', NULL, 'ivy@example.com', '"unsubscribe"', '2027-06-08 04:10:27.378+00'),
	('\x6a79db6c193f6b24463ae8ceb11f38b0dda217ab33519cbe087483859403b4d0', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:27.392+00'),
	('\x5c46af00fbcca5fab06d027dbf998735522dd3586839fd9a05d202a18f27df45', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "1bc21caf-946b-4cbe-9870-9550f7625d49"}, "question": null}}', '2027-06-08 04:10:27.369+00'),
	('\xa0ef2eae475bfc4dfc44b85267a759ae05ab38cd300d0b2596ad95aded0afe81', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 37, "topic": {"playing": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}, "question": null}}', '2027-06-08 04:10:28.762+00'),
	('\xd0291a57dde73f4389e7073a358e3ad9526dc8c49bb112182cedd2d8c9ce9f8a', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 37, "topic": {"playing": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}, "question": null}}', '2027-06-08 04:10:28.763+00'),
	('\xc641c8e50db6e39af7af3f63dfeb738d7247b737f617e5c259bb651c38d76cea', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:28.768+00'),
	('\x589200ab5fe2814a040ef4a6283fdfc7389293d9028d47c157a6091c3034bacd', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d"}, "question": null}}', '2027-06-08 04:10:29.215+00'),
	('\x38d9397175f6d0d81fc8e4ffe149d82c91d0c5d1188f0b623bbfacdd0a0061ed', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d"}, "question": null}}', '2027-06-08 04:10:29.217+00'),
	('\x0346b4e26e80b3cd8615ce54d93d11c5b01a1d16051f529d6ee49a315dc49da7', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:29.22+00'),
	('\xceaf3f602914a4590e34b813aec52b5930188dc8ae2b991e1d34c500f4600148', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "dcee8dfa-2d51-4248-8f71-963b8b41d8dd"}, "question": null}}', '2027-06-08 04:10:30.791+00'),
	('\x13870ab8ccc1afc67a65362b7421a9755402deb5be798686b84e3a7288ce9960', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "dcee8dfa-2d51-4248-8f71-963b8b41d8dd"}, "question": null}}', '2027-06-08 04:10:30.793+00'),
	('\x39c1ae2662cefe528ee331bc959c472671d42ae5b5858c88a87dcfaf19d88f59', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:30.797+00'),
	('\xa895aababd0727b3c039e505ea554c079e3219a3e8c79ff0c0e8b3609124e6b5', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "dcee8dfa-2d51-4248-8f71-963b8b41d8dd"}, "question": null}}', '2027-06-08 04:10:30.855+00'),
	('\xc6fb3adcfeea2302bc118237724a4146baea2c257b345dbc477be0802560d3f6', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "dcee8dfa-2d51-4248-8f71-963b8b41d8dd"}, "question": null}}', '2027-06-08 04:10:30.856+00'),
	('\xf9bc232c9ccab4eb768d0c5ae888fa99b76f227d49d6f3e9000965bd88c0ebc9', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:30.859+00'),
	('\xdb542577d6c04d66e58bfab81520b2a299d27dcde8f46fe291767b37a0e7c815', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 1, "with_no_command": 0}, "seen": 5, "topic": {"playing": "dcee8dfa-2d51-4248-8f71-963b8b41d8dd"}, "question": null}}', '2027-06-08 04:10:31.132+00'),
	('\xf3d5f25f1d70ab8ed62ef33e76a155562a0e67fe7f17d16ce0a00b2fa8df6e7a', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 1, "with_no_command": 0}, "seen": 5, "topic": {"playing": "dcee8dfa-2d51-4248-8f71-963b8b41d8dd"}, "question": null}}', '2027-06-08 04:10:31.132+00'),
	('\x003b5006180835de7ad01ce127127ee5aeb7672f74fa147ac8baa8c1dd880031', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:31.136+00'),
	('\xcc2528145814ce6f591ba7b784c546b711ecc9b8e1ec33a4eb86b1fc521abaa6', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:36.051+00'),
	('\x44cb26e2b60d99247235154fd144898adbc74d966d2bda8f655dcd7d836a5b1d', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:36.052+00'),
	('\x0f8b83c416df9f9bfec37828318e3b9821eadf720c2aa4394de847184d99646a', NULL, 'ugo@example.com', '"unsubscribe"', '2027-06-08 04:10:36.053+00'),
	('\x4c1cda7c517273c7cdd89f423f95c0c5db0c5fd632c14fac62e6769518dfb53f', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:36.312+00'),
	('\x16c544c59070f32843716ce92d957248e8d963a79c7f52cbaff436499856c2f4', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:36.313+00'),
	('\xf8ee5e990364f016179ef60962f56061b8e1df04e31bcc3ce7e414cb992125f4', NULL, 'val@example.com', '"unsubscribe"', '2027-06-08 04:10:36.314+00'),
	('\xeedafe7ccd4c743055d5f9994a4e2c4a10739ef57556ea6d009f0f1eec34d2c1', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:36.811+00'),
	('\xfef2a3de4deb26b3628b11c95b70237085e90023c6c24f742c5b081c81e36718', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "bf7a47cb-e645-4edd-b817-b4f334255cad"}, "question": null}}', '2027-06-08 04:10:37.018+00'),
	('\xb86b18303bfe3590d449ee06ec6f43a3728f483ca0b9aa0bc568db62ec48d7d3', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "bf7a47cb-e645-4edd-b817-b4f334255cad"}, "question": null}}', '2027-06-08 04:10:37.021+00'),
	('\x96d48ac1c5aff80514faf6f71996af4e6fb005ce7f2e1a1f6db3d012a9d8ad35', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 9, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:37.026+00'),
	('\x51e04949aec2a76e0b11621e132b90625eb4cee43a5da110858347c3fe6a97b6', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 9, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:37.03+00'),
	('\x7180023370b878baaf904228eea59912c029f70e4c3481504bf1cbf343d2b846', NULL, 'ray@example.com', '"unsubscribe"', '2027-06-08 04:10:37.044+00'),
	('\xe0f281da3565ef93940cdbfe7d46128929ff75e962ad2f22aa64862a40deba9e', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "3420b6c9-2eb8-4637-994b-49b7e5622751"}, "question": null}}', '2027-06-08 04:10:37.508+00'),
	('\x7a3f6a11ba42eb5be80f2e00f2ff348b0f1607ad7f6daff1a1249e95283279fb', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "3420b6c9-2eb8-4637-994b-49b7e5622751"}, "question": null}}', '2027-06-08 04:10:37.516+00'),
	('\xaf0998a428eb7aa8d3c2b4f4275fb2be2138f7d5211dde1ba7d91ea595f2175e', NULL, 'ugo@example.com', '"unsubscribe"', '2027-06-08 04:10:37.519+00'),
	('\x513208b7f6b80f6ce5902ea22f0d50a64368a002693698981e24fd7991726bf1', NULL, 'ray@example.com', '"unsubscribe"', '2027-06-08 04:10:38.039+00'),
	('\xa9f4ade33cc2badb0407e36f0502f88f5f44b660d9fdfe6d9cd54c9f76f1f585', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kim@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "592d36b3-a70e-4f37-b52b-c9e79e3c1d64"}, "question": null}}', '2027-06-08 04:10:28.117+00'),
	('\x2a9d4d8d48c2a58ee044f1ab650f90c51c12fee1492cebc5580cdf87f9dbc714', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kim@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "592d36b3-a70e-4f37-b52b-c9e79e3c1d64"}, "question": null}}', '2027-06-08 04:10:28.121+00'),
	('\xc86b90e726d61bd0b37f8252f9c2cf4440913e54635f6aa29f40400db4200d95', NULL, 'kim@example.com', '"unsubscribe"', '2027-06-08 04:10:28.125+00'),
	('\x56dfd147bf47a9087023dc1fdda80bff2a7c61d849cd83f6a85a13db4dc13199', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "592d36b3-a70e-4f37-b52b-c9e79e3c1d64"}, "question": null}}', '2027-06-08 04:10:28.129+00'),
	('\x737719816370f6583f659395d0cdcfbe25f5287fdfe17c465c71c5a484bb528a', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "592d36b3-a70e-4f37-b52b-c9e79e3c1d64"}, "question": null}}', '2027-06-08 04:10:28.135+00'),
	('\x4a24beda4dbb15d9baa377d3ab7cf2c6f99ed07ffe9367a6266a5cf4660d48c1', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:28.139+00'),
	('\x64014d796de5560d2bbd7bb9555364754087263bab146c14bf4a0ede8facf83c', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 25, "topic": {"playing": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}, "question": null}}', '2027-06-08 04:10:28.414+00'),
	('\x30492abb70003c00b71307614d77dc5e1bec877876ad18ef4eee904e2c3bf612', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 25, "topic": {"playing": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}, "question": null}}', '2027-06-08 04:10:28.416+00'),
	('\xc083474aaa1946c05037d3940bd3c7b0d037ca67491119c2bb7dcaf0d3ac955d', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 25, "topic": {"playing": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}, "question": null}}', '2027-06-08 04:10:28.427+00'),
	('\xbc4afeddddc9640782ebd8cebd053a19c7bd5604d7be4492f7b8674891e219a6', '6ef42082-daf4-4771-9c64-8e92430d9a3a', 'jon@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 25, "topic": {"playing": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}, "question": null}}', '2027-06-08 04:10:28.433+00'),
	('\xfa18a114f4fdf877f554f40edc77f75eb440921b37b57b1aeefc31ceba02e6f8', NULL, 'ivy@example.com', '"unsubscribe"', '2027-06-08 04:10:28.44+00'),
	('\xce18dce6a670de0197bf5a0df19c27d0043bf175952e6e8981dc44ef3f884360', NULL, 'jon@example.com', '"unsubscribe"', '2027-06-08 04:10:28.45+00'),
	('\x40939a531dbef4da7afc67f4215cde4f07c5af0e7d416491c025e126aa5dd18e', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 37, "topic": {"playing": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}, "question": null}}', '2027-06-08 04:10:28.742+00'),
	('\x50c93af1b8aaa696f8c9e20895ceb3ea6ed01887777aad7ec0b5269bc8574e89', '7014413f-08f0-43b0-a2c6-84517cb665ce', 'ivy@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 37, "topic": {"playing": "4b82ad0c-423e-45c4-a22b-752c59acc72c"}, "question": null}}', '2027-06-08 04:10:28.744+00'),
	('\x060302ef88f72ef7cf71aac10cb05a5623556b83bcbbce28abfe2edf3f78fbaa', NULL, 'ivy@example.com', '"unsubscribe"', '2027-06-08 04:10:28.76+00'),
	('\xea6c6da496e3a6309db15959d3d2c8bb81804dd48b85188ec67609864d18ac90', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kim@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d"}, "question": null}}', '2027-06-08 04:10:29.217+00'),
	('\xb427d3200fe7e036769f2f2cec323667db7a7b63d2d5be09c09092dd0f71ddb6', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', 'kim@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "e70dd4ef-dadf-8a6f-9e62-7c9c16320c1d"}, "question": null}}', '2027-06-08 04:10:29.219+00'),
	('\xc5e2bb652559898674e155dfe6d617fe6ade0792bfeac8489bddc24e783fe0aa', NULL, 'kim@example.com', '"unsubscribe"', '2027-06-08 04:10:29.221+00'),
	('\x74e3d8e09818ee249edb208883add02487916c914ae67a35c7bb0d005020bef2', NULL, 'accepted@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "d9014592-2791-4ccb-a5f5-43992cf38d7f"}, "question": null}}', '2027-06-08 04:10:29.504+00'),
	('\x0cbf44e8d000b6ddaea1c8eaaccf194206d76e956fa9ebb8c48a12a7b9819548', NULL, 'accepted@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "d9014592-2791-4ccb-a5f5-43992cf38d7f"}, "question": null}}', '2027-06-08 04:10:29.506+00'),
	('\x3d3e23f9bcf6a4ad13ce83719d0e7ebc85bc2b4456d85229cb49d8e1991a3720', NULL, 'accepted@example.com', '"unsubscribe"', '2027-06-08 04:10:29.507+00'),
	('\x4589d79c66b436667f263a7e8e16875ee716b1b21b202dc4af4b34a01d3e000e', NULL, 'declined@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "d9014592-2791-4ccb-a5f5-43992cf38d7f"}, "question": null}}', '2027-06-08 04:10:29.776+00'),
	('\x75568201a8601eb2b152244abac8ad1e4170d2a07129dc2b22d495642f306acf', NULL, 'declined@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "d9014592-2791-4ccb-a5f5-43992cf38d7f"}, "question": null}}', '2027-06-08 04:10:29.777+00'),
	('\x3cdc825348a74e75386adf41b2808c67b43d269ba03f160bdd01a888c4699aa0', NULL, 'declined@example.com', '"unsubscribe"', '2027-06-08 04:10:29.778+00'),
	('\x40644fca64114bce9cecad29fa228b2b65c9aa7568671d584aaacf34a6e4fee0', NULL, 'withdrawn@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "d9014592-2791-4ccb-a5f5-43992cf38d7f"}, "question": null}}', '2027-06-08 04:10:30.043+00'),
	('\x5d9a067ae03f1e04dc72825fe5a87e5b3ab60347cf195f4d6645473d8ab4bac7', NULL, 'withdrawn@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "d9014592-2791-4ccb-a5f5-43992cf38d7f"}, "question": null}}', '2027-06-08 04:10:30.045+00'),
	('\xb2ef8784390b0cbf2e538fd5e932a08710ae6c0cd4a5474a0d48be5c4b858d9f', NULL, 'withdrawn@example.com', '"unsubscribe"', '2027-06-08 04:10:30.047+00'),
	('\xc1c71c60a3b1b6b212459c6ade11a50e595ec3af4792cfbf68c44a0f1e875252', NULL, 'bounced@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "d9014592-2791-4ccb-a5f5-43992cf38d7f"}, "question": null}}', '2027-06-08 04:10:30.318+00'),
	('\x0580b57cdb6c4a16d5f4cb107af6fa1fe9be6dc5cbdbea80d183561933abd4f0', NULL, 'bounced@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "d9014592-2791-4ccb-a5f5-43992cf38d7f"}, "question": null}}', '2027-06-08 04:10:30.319+00'),
	('\x79e45dd03f7fe13338a17678f1d563babb3decc219aa2f13638ebfab253e0f1f', NULL, 'bounced@example.com', '"unsubscribe"', '2027-06-08 04:10:30.32+00'),
	('\x671e25ec87823cc153c6b81a17f39ceefdd01f60b9e81ed06f9da2068e6f7de5', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'olga@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:34.439+00'),
	('\x350142a51d66da6bafe730b6974926b4159fe2430c6ef66d3a8e2178e445368e', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'olga@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:34.441+00'),
	('\x7935ef17dffc8fa9cfa5f1af3696820734b60991208951e219a99b6d8a7f5425', NULL, 'olga@example.com', '"unsubscribe"', '2027-06-08 04:10:34.442+00'),
	('\x6a02912732261a04f4820ce894a85b0358d6491a9eea3223c643fdde84eabea3', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:34.709+00'),
	('\x63e379951ad7e0639bfb7ae9e323da741a29bbb83b44361f1db952b9db64697d', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:34.711+00'),
	('\x6b1769a9c6516867741644d3b6bdda115b28d97e6983e972a53c14fdfc0cccfe', NULL, 'pia@example.com', '"unsubscribe"', '2027-06-08 04:10:34.712+00'),
	('\x53ea0f94fea73b68184e3d8006ffdbcd6a040cbbbc6c2dabbf55c8f769a7a0f3', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:34.984+00'),
	('\xeada52e323aef252e5de24ff75ed867f39de7fb871bb339dfdee5ec35b74ab4f', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:34.985+00'),
	('\xf572cac39ae8f21018f7a18605e33ffe896f6f7d5e0563af02dd2b8240af349c', NULL, 'quin@example.com', '"unsubscribe"', '2027-06-08 04:10:34.986+00'),
	('\xe889db51f34c0e01c9f976792ee137981b99693950140b179e0da3b8cca0ebfd', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:35.252+00'),
	('\x4c22794893f1381f795ba1850c98fd04227cb46c9b75dba567c05a88bdbbcfa1', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:35.253+00'),
	('\xed68768ac7c2e9e6961e0514d7a2047fe29eb8fe045e5bcc655bdf7932d74a7f', NULL, 'ray@example.com', '"unsubscribe"', '2027-06-08 04:10:35.254+00'),
	('\x4fd94af593deaad3113ac37b992372b315cea8091b382381096031e48c758903', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:35.517+00'),
	('\x9e2f18b219a5498e36dce9fcc299ca3a3a4e5126f4e680faafcb9fcf5876e2a0', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:35.519+00'),
	('\x5124c81d6351abf85401064d86ef739e01bd729a059f4fd0cbb5aab31939a006', NULL, 'sam@example.com', '"unsubscribe"', '2027-06-08 04:10:35.52+00'),
	('\xb686d2f73202c6c706619ba191de8f976a794e1c8ac22ba069f52ef22896d9a8', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:36.83+00'),
	('\x29472ecc658b61bf453832a8d3590ba819d7210b96f79f8ebab3f93dc836e240', NULL, 'val@example.com', '"unsubscribe"', '2027-06-08 04:10:37.098+00'),
	('\x5f2dcf1157f3581826da388ef2369e348624f97fc046aa2bf35f4bece94b2be4', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.47+00'),
	('\x264e63bf9428d14ded94f8f48c0b4ef582b9c435b5cf69326b4600e27c7cf97f', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.475+00'),
	('\xf9fded2ced206d4f4ef5e14a34764d49d9d321b4efbef0d435a233393714f5f7', NULL, 'quin@example.com', '"unsubscribe"', '2027-06-08 04:10:37.484+00'),
	('\xa66a016815440b2f698bacaa38264a1a434b5e7b60d8f04e3108e1e10b2f0f70', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 11, "topic": {"playing": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:37.876+00'),
	('\xebb0323a7ba0ef493e5b67f6ce7d7ec99778a702935c8d3d0d6f93f5fe84f887', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 11, "topic": {"playing": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:37.882+00'),
	('\xb97a5ebecf1f522fd0063cf1ef645ba7994a2d42bed8fce0d286c23b8621853b', NULL, 'ray@example.com', '"unsubscribe"', '2027-06-08 04:10:37.899+00'),
	('\x1750f5d0dbcd4783704b198cfa80267fc5790ce6401ee932154d4e7933d0fd2f', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.974+00'),
	('\xa6c237f498ee7b26012243dc01a0e19e81a8f0e76f563a157c87aeed2da1beb8', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.976+00'),
	('\x4b253cc6cb08edb4752aa47e955a24871f582e06f175102b2e859b69b88159b3', NULL, 'quin@example.com', '"unsubscribe"', '2027-06-08 04:10:37.988+00'),
	('\x0ab2c21d9a466d09e494112cf5a3b5ad369d3fce9d30a8e3b0f4fa67a6b6cb6c', NULL, 'zia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "nothing", "question": null}}', '2027-06-08 04:10:44.217+00'),
	('\x1771f6aa46adc219d5ecaaff7adef4edcb9e5b6e5009870a03e7a31fb3c28d2e', NULL, 'hana@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "46ae5736-e9cf-489b-9fa5-9fb9648f599f"}, "question": null}}', '2027-06-08 04:10:44.22+00'),
	('\xf31ffdfb4db52d2cf5be06e72f2f1027476ec7ee8a68d283f079fd9ee54dbc57', NULL, 'hana@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "46ae5736-e9cf-489b-9fa5-9fb9648f599f"}, "question": null}}', '2027-06-08 04:10:44.222+00'),
	('\xf7ed6c77621164f30ac160cfd9b48482a05a90c4332f0ec2be2e06a34208fd7c', NULL, 'hana@example.com', '"unsubscribe"', '2027-06-08 04:10:44.226+00'),
	('\x0d6cead161a82b1d3a796b8ce10881886527f91e04fa78295c17d8ee57927543', NULL, 'val@example.com', '"unsubscribe"', '2027-06-08 04:10:44.23+00'),
	('\xda53a601958ae2cdc9067c2573921258062e247496fd162c332a81522ad1606c', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'tess@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:35.786+00'),
	('\x1330a2b4884df8cebbc314b237b8e1edf5ac9e1cc7177f4281af39601a81aad1', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'tess@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:35.787+00'),
	('\x00611a3d0cc978027fc6cc2ed72f7240d77c28b4b869146fca189d8fd4c8447b', NULL, 'tess@example.com', '"unsubscribe"', '2027-06-08 04:10:35.788+00'),
	('\x312836ca3a66683a873a3a22afca892f9f944e970e553f0fad878d6869fa8e30', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'tess@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "bf7a47cb-e645-4edd-b817-b4f334255cad"}, "question": null}}', '2027-06-08 04:10:36.81+00'),
	('\x8afe19ae4fa8ee90d037b12c2ba4a6986c725bb5ab3a9b5fa314fc5482ceb80e', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'tess@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "bf7a47cb-e645-4edd-b817-b4f334255cad"}, "question": null}}', '2027-06-08 04:10:36.817+00'),
	('\x5d27a00c46565dc0077493fc6d16756990701152535fcd20460ec3741f71f680', NULL, 'tess@example.com', '"unsubscribe"', '2027-06-08 04:10:36.824+00'),
	('\x063e1ff032adb45e326cae8dfdf475341320a99da347ecf04bb13015275b8471', NULL, 'sam@example.com', '"unsubscribe"', '2027-06-08 04:10:36.843+00'),
	('\xcf33472acd0ab0e8b8df02c940ae75701e021e2a010f458cb5177bb502d4926c', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "bf7a47cb-e645-4edd-b817-b4f334255cad"}, "question": null}}', '2027-06-08 04:10:36.81+00'),
	('\xb7819dcb08796c2f7eed82e1e7cde7d823f7e2d1e3faf652e1062a82f6f5d4fd', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:36.819+00'),
	('\xcd91a04499935a0b0031fd4bb1c1157f0581a36338fdcf667b28c71bf9a30333', NULL, 'val@example.com', '"unsubscribe"', '2027-06-08 04:10:36.839+00'),
	('\x148f15d85f951794ba2cbecf93744fe4c6224ffc0569f4e8cd6b87164d4ed88f', NULL, 'ray@example.com', '"unsubscribe"', '2027-06-08 04:10:36.842+00'),
	('\x5d591be88f5ce6ecb3bc980955d2231bacb1665dbf17f534e1810591fe116a16', NULL, 'ugo@example.com', '"unsubscribe"', '2027-06-08 04:10:36.852+00'),
	('\x81e9e511f69ba279e2cf2fa6f7a59bc1f2e19337c641f7707eaf6aafb2191d37', NULL, 'quin@example.com', '"unsubscribe"', '2027-06-08 04:10:36.855+00'),
	('\xedff1c5ca51cb4c496516f2c6ed85cc087a58f332f51a3f3262dc560f6c1ff90', NULL, 'zia@example.com', '"unsubscribe"', '2027-06-08 04:10:44.222+00'),
	('\x8bc2d2a536533e23a8078ee2500f58abe17bbfca061f1f935468f30c163f3090', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:44.249+00'),
	('\x4a2f2d98adb757b5ee7a1d35441188b07574e773fc7f5ad594de4ac94a813423', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:44.252+00'),
	('\x6c46fb27d9637e9946240d39d5d5e3831e9eabd8fa982d14b4bd87cec470812d', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:44.256+00'),
	('\x5c68cd140a0b52c704ad8738bbc671ca18f686a3d8921a3e9aab5d98d47a34c4', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '"sign_in"', '2026-12-30 05:10:44.269+00'),
	('\xc9f94f6598ad78c9f757ca7129536889ba5d8b13f0069424ce3ce98f7c1b819e', NULL, 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "nothing", "question": null}}', '2027-06-08 04:10:44.27+00'),
	('\x3e009960cee48a4303e97c2c8a0ea5522b79d407a11e39625d955e34dc3fdd02', NULL, 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "nothing", "question": null}}', '2027-06-08 04:10:44.271+00'),
	('\x8a05546da7a7ae2cf638f1ae4f86f7e4b049b52fba6fb9512132cd6788aac237', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:44.273+00'),
	('\x6c4e23b1fbb4c2192bacc0aea43c7ff1ab81a906cae17bca17bf47aef16a7c25', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}, "question": null}}', '2027-06-08 04:10:44.29+00'),
	('\x57bbbeb9fd5f0a8082d7ee85722290a7fe71b44fa5c9f9f345bdc624392f445c', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}, "question": null}}', '2027-06-08 04:10:44.293+00'),
	('\x3725debfb7496f4360fd83bed77f03bb6a2a77cd9ab19148258fcceaa89b071e', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:44.3+00'),
	('\x2cce5b7056665570f7c1c85f062edc9541f425095a1fdb18e7c6aa791de4dcf7', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "347416a3-a0b2-8239-a509-49d2f5b82c9a"}, "question": null}}', '2027-06-08 04:10:44.325+00'),
	('\xfa5656658f451f53db268cc081c27cc6a64b4cb570f858ad02b87fb63405c034', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "347416a3-a0b2-8239-a509-49d2f5b82c9a"}, "question": null}}', '2027-06-08 04:10:44.326+00'),
	('\x8e882b897e9d8474d1176bfab3ca18300aa8c4b8292f5f39d44f4a169c714d71', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:44.329+00'),
	('\x630e97335355fd70c791d2e3bbb5c22f2c8ea1c05f9493d9036aac44eebfd232', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "b2cf7fc6-9f94-4b26-871e-3f13274f6223"}, "question": null}}', '2027-06-08 04:10:44.352+00'),
	('\x3c83e5bed42b8fe8a9c23b79aac0b1bd89aa1052c7bd847d73f3a8d8813a1fca', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "b2cf7fc6-9f94-4b26-871e-3f13274f6223"}, "question": null}}', '2027-06-08 04:10:44.357+00'),
	('\x8c03ae6567f21847e3a7b14212117a47a92ece416113e2f7f0bba9b68b9c229d', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:44.358+00'),
	('\x8b5ead904bc2aad3c236a81c445365f36d9c9c5bf6595f8a809ef28014d8b9bd', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 54, "topic": {"playing": "3823c62a-1045-4b98-aca3-f1362ef7e269"}, "question": null}}', '2027-06-08 04:10:45.982+00'),
	('\xdddd5bde359f8b306b509a2dc6d6019fdf30f02af08c0919b34be8f34a17b17f', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:36.814+00'),
	('\x5dd048dfb3dc10d28a3199161f1fa63a7163b1304f416a50b5c76a65e5ac564c', NULL, 'pia@example.com', '"unsubscribe"', '2027-06-08 04:10:36.866+00'),
	('\x72450686d7aa4ee43717db00fdd55436d04b3d81529cc9d207b0a4ea71204ed7', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 9, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:37.016+00'),
	('\x024f832fd9235b94a952bdf58e8e3b58a44b826603925d5def0d6c708b497559', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 9, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:37.019+00'),
	('\x932e87a0735501643d1913606f2ba807d170083cd4a6ce227c920b3da4eb88bb', NULL, 'sam@example.com', '"unsubscribe"', '2027-06-08 04:10:37.027+00'),
	('\x41b72d9a8a7b9e6f00062fe159e7d82940c0e958b291d079b569a351498dd9ca', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 26, "topic": {"playing": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}, "question": null}}', '2027-06-08 04:10:36.816+00'),
	('\x2cf208adeaed54cf5a1ac7b888e48b032f0e7139f695417d6e313d1aa8ebb46e', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 26, "topic": {"playing": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}, "question": null}}', '2027-06-08 04:10:36.823+00'),
	('\xc55f870586763e705b6e3b283def07ce5d453e7de421d45796ba8bfe8963b06c', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 26, "topic": {"playing": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}, "question": null}}', '2027-06-08 04:10:36.85+00'),
	('\x0295b00fe0c433e313a5906f708e38d95c40aa5334a313517ce5ef253f3ca1e4', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 26, "topic": {"playing": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}, "question": null}}', '2027-06-08 04:10:36.852+00'),
	('\x7c4c48a929dde3bb72b1da00319f729498b0c0b1c6003227554141c6271bd04f', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:36.937+00'),
	('\x9a2caa7191b428c1c74098850d903b979828f5cc8c7248f1520855f898cc4838', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:36.939+00'),
	('\x5b26594a4183421f354ccf47ce8bb368f904778ff17824627a290a11817977c3', NULL, 'val@example.com', '"unsubscribe"', '2027-06-08 04:10:36.947+00'),
	('\xf024954939186fc0b98c80921f4bacb69220a8bbeef2ee65fcacfe1147274905', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "bf7a47cb-e645-4edd-b817-b4f334255cad"}, "question": null}}', '2027-06-08 04:10:36.817+00'),
	('\xdd2006ee1736a0b0465688b3708ccd868dcd5e459be5fa9e89cf40bbb65e8db2', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:36.822+00'),
	('\x0f58c4bd3fc06270d0d7c8b0f52128a15104f3c709e68bfecb61e2c880cd01e1', 'fa426cd0-8c7f-4386-a21f-904129355b86', 'ugo@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 6, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:36.831+00'),
	('\xfa75a1177e1dd2ca9ea781a210076fed121da638851914cd8c4c8d618f61e71b', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'tess@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "bf7a47cb-e645-4edd-b817-b4f334255cad"}, "question": null}}', '2027-06-08 04:10:37.019+00'),
	('\xb798278013c2b7f906f8a1e671f96b3e6e7faf4e6afc591ba21bae36744bbbd1', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', 'tess@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "bf7a47cb-e645-4edd-b817-b4f334255cad"}, "question": null}}', '2027-06-08 04:10:37.028+00'),
	('\xe3a6c58830939a62851ac7741c251d681216c12d0b6a6c8f1a990e3d3d7bc770', NULL, 'ugo@example.com', '"unsubscribe"', '2027-06-08 04:10:37.041+00'),
	('\x6b85536b4024d18f4b475da0db12068d669d3dd425ce620bd843fd96c0aa04d3', NULL, 'zed@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "nothing", "question": null}}', '2027-06-08 04:10:37.109+00'),
	('\xbdabe094c5a84856782bfd62c679f2b7557c7a75295790a6dcbf937f2d849269', NULL, 'zed@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "nothing", "question": null}}', '2027-06-08 04:10:37.113+00'),
	('\xe534682920880d1821552b6cbe8045757e76d2a24a3e5be30cef75bf2862971e', NULL, 'zed@example.com', '"unsubscribe"', '2027-06-08 04:10:37.124+00'),
	('\xd927969afc23eaf721a9a7d213241b2bc1d7fbd1ba5a8beb1014144c4f17d280', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:37.474+00'),
	('\x3c7bb1605b4bf4cc62bf73ef2b0826fccec0ff88103ef5703d01c25d240daf95', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:37.477+00'),
	('\x5c2c47ab6a09fd2d80c5d9367293291f0e215ae1f5ae1bd095db140c077f7ddf', NULL, 'ray@example.com', '"unsubscribe"', '2027-06-08 04:10:37.482+00'),
	('\x6a95477f94012579a63dc3fcd4abf1b04724be28d11abfbf5076d46efaa0066f', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "3420b6c9-2eb8-4637-994b-49b7e5622751"}, "question": null}}', '2027-06-08 04:10:37.53+00'),
	('\xdfc2048ed22f1e8e521ed45cf6d4b6f3d1ce82d443f42e5fe75b5a5c9c881afa', 'fc134053-7549-4462-82f8-9e5d22379d6c', 'sam@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "3420b6c9-2eb8-4637-994b-49b7e5622751"}, "question": null}}', '2027-06-08 04:10:37.534+00'),
	('\xa8a25a358578ed7e4104d3f1d238f75197ed56df2df4f020b23bfbd395d95e5a', NULL, 'sam@example.com', '"unsubscribe"', '2027-06-08 04:10:37.535+00'),
	('\xe0f7ff6cda3968ffb5263db45d08238fe7a1fd197218e9d3f8438d574ecd73c1', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.848+00'),
	('\x8e8bc572fd5bcbe5bec0f8b699d079f12100f11c5e8c8c8a6efba9541e8df3bf', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.856+00'),
	('\x5bf7e8617dd2cb9ef13783a985b80b1823f3ffad5aa65f2835c3aa6c97691790', NULL, 'val@example.com', '"unsubscribe"', '2027-06-08 04:10:37.867+00'),
	('\x3303a5a2b4e19428fe8e23fa9ba3d10491c044b8228650b680a1100206b90b2a', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 11, "topic": {"playing": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:38.01+00'),
	('\x304a4f6e19eaea53f77b1db2b399a72279913073c56a76081a3e40164068e333', '5a01f4ca-cf69-47a5-8318-41c074de0c53', 'ray@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 11, "topic": {"playing": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:38.013+00'),
	('\x1dfe01dbbdcf8613023a865842b8592f634fa5fb4f0a07af0c273b955478f45c', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "question": null}}', '2027-06-08 04:10:38.346+00'),
	('\x89ba4a993f290931b8e0643fceaf23940bd75891a277d53c7707e088b8b8bda9', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "question": null}}', '2027-06-08 04:10:38.348+00'),
	('\xb59ec2e4a87e49a3ee29e9c94e6fc5b5fb9338dc7ee8aa60098ec9b1b9d17cd3', NULL, 'alice@example.com', '"unsubscribe"', '2027-06-08 04:10:38.357+00'),
	('\x4bebd07e443ba404e979453bd8ecc67aa6cbae9342edcaf039077f5d4cdb0b2d', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "question": null}}', '2027-06-08 04:10:38.434+00'),
	('\xf32cd1ea5e775bce3046b5279a0432f6947d8727ed03043f8e7927742695a8e8', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "question": null}}', '2027-06-08 04:10:38.435+00'),
	('\xddd64bb4380a06c93bd6fb70078fb78f0d8231672574632d8c88a7700953357c', NULL, 'alice@example.com', '"unsubscribe"', '2027-06-08 04:10:38.44+00'),
	('\x1d16ecbc9ee6b99f4dbffee4bfd1905da30fd8d37230266b281659289bdeec2e', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}, "question": null}}', '2027-06-08 04:10:38.714+00'),
	('\x60e39943d7f0f854a5bc4d143643be9075694ed261e6672c1af8ddf054bde709', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}, "question": null}}', '2027-06-08 04:10:38.715+00'),
	('\xf82cbe7ee4707187b407b4311cafbd5cc0a5d8c2b0b501179ecf31a41c4ccb5c', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:38.724+00'),
	('\x29c52ac9864c6b6039980ea7f4618f35cd9da12a50a89535818fddae71d34536', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}, "question": null}}', '2027-06-08 04:10:38.809+00'),
	('\xce79a2721a2f8d3f59b08a3c39622b97bcbf42569d06f2461c68aa7391a3f30c', NULL, 'tess@example.com', '"unsubscribe"', '2027-06-08 04:10:37.066+00'),
	('\x329570b5137d5dd3c50b7d7bc931251e0478903cc8cee75baa041c6898dabc98', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 35, "topic": {"playing": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}, "question": null}}', '2027-06-08 04:10:37.102+00'),
	('\xfb2d444ded748ffa29a343925c9b4b9a5a548fb14ffeef4cb345190e12e5eeda', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 35, "topic": {"playing": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}, "question": null}}', '2027-06-08 04:10:37.106+00'),
	('\xcb408669559cc70f4c8195b6c0110f0ffad04ffc491df8b3620102b9686da6c6', NULL, 'quin@example.com', '"unsubscribe"', '2027-06-08 04:10:37.123+00'),
	('\xb50bf068ffa0dd89342bb5e7c65846856db5da947ca4a27552be4a9f8b5736ee', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:44.228+00'),
	('\x9e8c50b437d496a7623d717552073104ce2ec3684ec3d1522564062666e41d01', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:44.231+00'),
	('\xa4e5489aadbb23f577fcc17aee582dd632e2ca7e414eb3ee588e9c0c5641e7ed', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:44.235+00'),
	('\x42839bb921df6632010d1e3663eecb02ad5d47818ce144b460daf9cb0f7f6623', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:45.997+00'),
	('\xef0f1724d447cbeea6fff5161ec91e64f047de4c0c0b3200bec2e588f23c2961', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}, "question": null}}', '2027-06-08 04:10:46.007+00'),
	('\xe459eb7db120ea1f6cd772965fb12621302a3dd26e7784f17d3586be2f5170bb', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 9, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:37.081+00'),
	('\xa121a7f603df3f12f07f7579a692612e7854b60a5fbb7f629f96a1b44f3693a3', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 9, "topic": {"playing": "0ba18101-7035-403c-9db5-8b3f34f227f6"}, "question": null}}', '2027-06-08 04:10:37.086+00'),
	('\xd83b324a7af5e8c181c8742255cdc48067e32c41b49b92319a8480d95eccfac9', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 35, "topic": {"playing": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}, "question": null}}', '2027-06-08 04:10:37.107+00'),
	('\xde44d4f3856a824f7e1eaa10d6c8e0b31a2ab3acb5b2ff7e16057c70eccfa520', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 35, "topic": {"playing": "81bdb721-d025-471a-8336-b1a53d3bc1f5"}, "question": null}}', '2027-06-08 04:10:37.11+00'),
	('\xb8bac2a5215596f92677a70e5816a72bb0b2139dbaa7aa578a579b008ec5ca28', NULL, 'pia@example.com', '"unsubscribe"', '2027-06-08 04:10:37.126+00'),
	('\xd43686a6f6e6c6fdb22e5b31f459d7d59bdff3f2a9d524157d6b9d9a6ea28de7', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.524+00'),
	('\x8b7250cc47896e4ca0da45524668a4091d6237562be6c886a07531fb72d403ca', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.528+00'),
	('\xc7f12648038d4cf334411a4c152d0948873f91641f8442cac4a46eee24e87ec0', NULL, 'val@example.com', '"unsubscribe"', '2027-06-08 04:10:37.532+00'),
	('\x2db9e4da793f427abd82536dd325f689700ac8b10edbfa405b5f6b69c5b0723a', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 11, "topic": {"playing": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:37.838+00'),
	('\x6df8a6c9fbb2381b7d81d1f6c71f954379501113a7aaab149f36a97021a98e39', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 11, "topic": {"playing": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:37.841+00'),
	('\xeb124ec3d905981295f396d0a94c79ed254e172351bc66e6b7d969fe00e94d78', NULL, 'pia@example.com', '"unsubscribe"', '2027-06-08 04:10:37.854+00'),
	('\x476187ea8e763270c457f32c9d71366a737d471019a4e7b1e99b985f4bf901e1', NULL, 'zia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "nothing", "question": null}}', '2027-06-08 04:10:44.212+00'),
	('\x017cb3979464b5f2cbf6ef8ae9f410d4117eb08b963db291e7988449358d49b8', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:44.225+00'),
	('\xb0f4a06da07c4ef0b277ead90c7255085002052ac15e476f680aa6b71501ca74', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 8, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:44.227+00'),
	('\x8a3a7ae7a2b29f94668df86b345620eb0e8953a34c19de22d145af9be32b5a7a', NULL, 'alice@example.com', '"unsubscribe"', '2027-06-08 04:10:44.238+00'),
	('\x5cedc62b3ea0d80afd06d05eb9ecf2fc04507cf76601bf8a51234e88c4bc2432', NULL, 'quin@example.com', '"unsubscribe"', '2027-06-08 04:10:44.242+00'),
	('\x4280d0f975e0084d18755161bc3fb0619abaf2c935c28009a3d2ff706b497ace', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:46.021+00'),
	('\xc3127464d998a70b36d98ebb66580019ed752311ca9d9f63260f83e7a7df20c1', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}, "question": null}}', '2027-06-08 04:10:46.038+00'),
	('\x6fc4d18a3a2e5d54ffb193f05bf85c39dcaf49d9ae7e402fafc0f094399de10f', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:46.052+00'),
	('\xe93bcc3749d0f5cd846c718b949000eb8925b31f59fca20666dc10226fb69415', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:37.514+00'),
	('\xe3c734d9cb50e92814ef7d109777e9621c4cf15d8ce19838a79be0c4470ec68e', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', 'pia@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "e2634b98-532f-48d3-b170-557162c77eec"}, "question": null}}', '2027-06-08 04:10:37.517+00'),
	('\x9f986e384b68050bdb815527b39498759f8970664f189c0e5f6923c0c1cac7e4', NULL, 'pia@example.com', '"unsubscribe"', '2027-06-08 04:10:37.519+00'),
	('\x9a5303c2d4169d72152ebc090d164cdeadc26b3b1c3fb32f3197edd1341b1340', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.84+00'),
	('\x0b8fbbded6ccbb129e658da260613c94fbc453ee492fa0c50bb7807befa5c00d', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', 'quin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:37.84+00'),
	('\x1550059af1ce710f5389d08eaa974c3e2ff648be1222654edef9d6928a84342a', NULL, 'quin@example.com', '"unsubscribe"', '2027-06-08 04:10:37.865+00'),
	('\xeb50d0a9e63137ce11097626a0b266ae647f9f5590ffcbb61d502c8359e067da', NULL, 'erin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "46ae5736-e9cf-489b-9fa5-9fb9648f599f"}, "question": null}}', '2027-06-08 04:10:40.483+00'),
	('\xbda0c5a019d8c0162a46ec7550191635d3328810f34c6683109caad2845756a8', NULL, 'erin@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "46ae5736-e9cf-489b-9fa5-9fb9648f599f"}, "question": null}}', '2027-06-08 04:10:40.484+00'),
	('\x7af5a9f7bd7856247c4aef148f0fa773fd89c880a5d7490470fc35a718377633', NULL, 'erin@example.com', '"unsubscribe"', '2027-06-08 04:10:40.485+00'),
	('\xb5417aba277fa342c7654a25f6a057457e99cdbe6eec49a775168cac5543c469', 'b9404baa-1782-40d5-b407-bac878e818b0', 'dan@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:40.762+00'),
	('\x95352af11a3dd04fd5d6559212680717978791fb4885d4ac7fba549d71eecdb0', 'b9404baa-1782-40d5-b407-bac878e818b0', 'dan@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:40.764+00'),
	('\x8e5962dbe85a82c5b7d6967604895d142939402d27e56117c5131760bddbcc5a', NULL, 'dan@example.com', '"unsubscribe"', '2027-06-08 04:10:40.765+00'),
	('\x31730416f71bf488429a12fe0e620fbbf9c19d6657fe3d6982e892c7157edbd8', '379d0d31-ae33-4091-a36c-21439abc6666', 'meg@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:41.551+00'),
	('\x627686e6f568eee053c5f75b28aa69c9844230017631f09aab0c5a9396100801', '379d0d31-ae33-4091-a36c-21439abc6666', 'meg@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:41.552+00'),
	('\x5a5d32348549005595c04eb3f8699a3947c5ec5a8d10996a1f8ae06995ffd91e', NULL, 'meg@example.com', '"unsubscribe"', '2027-06-08 04:10:41.552+00'),
	('\x42cc5396d99b45eb29d65be225ea3e33797fb7eb7064eec80cacb74697ce9963', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:43.788+00'),
	('\x6d35a6faa88ad237617313272f8e1bbbbd060b0841e9cb7daa047cf2b1c1f1e3', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:43.79+00'),
	('\x52361bffcd32e4e953d37be73ff8e7f1e566ffd931a7f9a5794e846e5e5426e7', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:43.796+00'),
	('\x073b911aee96f7f24f2d768ebac4a14720a1fb4df18bddc5666066b748b1a5f8', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:44.214+00'),
	('\xba351bbe4feaf651769a13f63c908d5f4094be8b3c900e5bbae2ac8465a30c6e', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', 'val@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "1d5526f6-c477-49be-8884-7600fdc404ac"}, "question": null}}', '2027-06-08 04:10:44.217+00'),
	('\x1ec64f5048e4fffc26a67b32686c952a4584e10662a1de6d35a027289332f7bf', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "question": null}}', '2027-06-08 04:10:38.345+00'),
	('\x5a3ea105ae3c103abf2785bfaab13cff39ac2b9e9095df114055f0512e830b43', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "question": null}}', '2027-06-08 04:10:38.347+00'),
	('\xbca38fa06f9864d4706bc78ebec2a1e59672847c8cb7d431e65482dafd5dda7d', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:38.355+00'),
	('\x888dc2d40bff096daf4b0ae5326b7721655bb31c0324c4683cc5c531d068f83b', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}, "question": null}}', '2027-06-08 04:10:38.712+00'),
	('\x938916c7d2f9c8fd2eba927a9133babe81f47dc20e4ab70b8e5c1ade6f96cb14', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}, "question": null}}', '2027-06-08 04:10:38.714+00'),
	('\xe90ba86e63092f6222dace042a013d35b2af5e5cd18366b70d093665fa77cabd', NULL, 'alice@example.com', '"unsubscribe"', '2027-06-08 04:10:38.722+00'),
	('\xb1da3c6dff521855e53484d5f96a07c175629e6f7f84971da921f8cf2fdb7db9', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}, "question": null}}', '2027-06-08 04:10:39.385+00'),
	('\x6b9a750f8b9a8961abb9d0962b12ace24816826c8b80fc3dbcfa5766cae8e914', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}, "question": null}}', '2027-06-08 04:10:39.387+00'),
	('\x29b8436e98a50e3855aa9fff98fc1a24896830fd679f8146c94636ffcbab6c59', NULL, 'alice@example.com', '"unsubscribe"', '2027-06-08 04:10:39.396+00'),
	('\x5668d9aef12f95d03aa201cad8d6f568f343574e644ad720dc108be2792b6786', '1d6018da-26f8-4ff9-8999-f65813551ed8', 'carol@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:40.173+00'),
	('\x29d0bd027e603c38e908a81c76add5e01c2598e981c88640b238eb22b26fbccd', '1d6018da-26f8-4ff9-8999-f65813551ed8', 'carol@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:40.177+00'),
	('\x89ac776932452bab39eb2d83063643560e13a9d479f884d7c245201a6568b9bb', NULL, 'carol@example.com', '"unsubscribe"', '2027-06-08 04:10:40.181+00'),
	('\x40db41925525d334d86629a84d6a153f22f41027859db0b68bfe4bb1853d4839', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 19, "topic": {"playing": "3823c62a-1045-4b98-aca3-f1362ef7e269"}, "question": null}}', '2027-06-08 04:10:42.363+00'),
	('\xb99d548dde5d9db5492b6878b3dd80ae03b92398b097865529d699d245bc91d3', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 19, "topic": {"playing": "3823c62a-1045-4b98-aca3-f1362ef7e269"}, "question": null}}', '2027-06-08 04:10:42.364+00'),
	('\x8c922e2a8c5bc1aa8d7571e0471b13235bcb6b5b36bd3ba82b453b4632a168f9', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:42.372+00'),
	('\xfea67b2bd7c1a1671119748162fb033971daf4c9b2871ab8d13d3d44162e2f81', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 54, "topic": {"playing": "3823c62a-1045-4b98-aca3-f1362ef7e269"}, "question": null}}', '2027-06-08 04:10:42.916+00'),
	('\x42cbac05d3d3dc059cbdcf3a3875266eca61078a0e6f992add0330243a57ea7b', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 54, "topic": {"playing": "3823c62a-1045-4b98-aca3-f1362ef7e269"}, "question": null}}', '2027-06-08 04:10:42.921+00'),
	('\x12f8616e26204f8ad4a34533ebe38d0a5ee9db7558d9feccd7355aae129fdbde', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:42.933+00'),
	('\xcd694fa68be4ad4fac6d8e7c12ba71d8e7083c174bd280a34a67c5ec6450bf38', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}, "question": null}}', '2027-06-08 04:10:42.939+00'),
	('\xc5ec0c115a1232042ddd5b4aae19f5381b321b365bcd610be6baf4aa47ee161b', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}, "question": null}}', '2027-06-08 04:10:42.94+00'),
	('\x3b68504020396884384b208be98a9c61b95d51f38d13fc36d984fc94e6df62e1', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:42.943+00'),
	('\xb6d78c61510b9dcf5e62a0369b1a481a7f49e8ed69388617ca230a8feb44fbfd', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}, "question": null}}', '2027-06-08 04:10:42.948+00'),
	('\x507a778775881d167082c4fcbd168d346978706eb5786ccc388a3a9d8397af66', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "1fc3bc4e-fd3e-445f-aa6c-2f76ca797aff"}, "question": null}}', '2027-06-08 04:10:42.949+00'),
	('\x738967df2de0e025af1d6c7e01215bd913deab5e9b80ab2fe171eb35b5cf1a76', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:42.952+00'),
	('\x8f46df096b2c5639547bb222b9904925d9af3b0c41c4ba798bdc68c4c586fb55', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:42.956+00'),
	('\xea2da318b3ef2ff4f424c308951ead4df5b689efe39fc4f7d2d523e9782c81a5', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:42.957+00'),
	('\xd569c0b24a0a06e2b5325dd4c580b023e4fff558bfcca21a65004a390d60fce7', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:42.96+00'),
	('\xd82a5a33537e9949b1df69b8d0f5e95026a156776282c29413dd829d3e737b6d', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:42.966+00'),
	('\xb636abcec43605abad807a6d1364164d4b11ad0eb6aa1d97857a48e9a6ef591c', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "2c91b4ca-855d-464f-b61f-ad3a5fdbb061"}, "question": null}}', '2027-06-08 04:10:42.967+00'),
	('\x8460f47109a6c3531dc2e788fb94050c164d59af01fc0894f302dbe31b41df32', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:42.97+00'),
	('\x74d1c103dc169c755d7e71273eb2e57da2e3dc9f62bd7444fb55a9a45f153fb7', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 1, "with_no_command": 0}, "seen": 5, "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "question": null}}', '2027-06-08 04:10:44.225+00'),
	('\x01294993ac348a9495ce72cc66c09b4fee2f8f35938a8b4ab35574e3aa5aef71', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '{"reply": {"idle": {"with_no_change": 1, "with_no_command": 0}, "seen": 5, "topic": {"playing": "112f370b-b564-4eb8-80ec-8e7d262eac38"}, "question": null}}', '2027-06-08 04:10:44.227+00'),
	('\xf5d72b8bdf8916e64e0117d7ce479ed2126abf84d1ab27550679e20477c10932', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}, "question": null}}', '2027-06-08 04:10:38.811+00'),
	('\x98d24ba7e5348427789342da6b40bfdf6bec61f5a0a0d09bbdf778b52391ac7f', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:38.816+00'),
	('\xa8a92ebcc7d51d3218e84822cdcdb26fef5108c1e573341caca2e4e91f7339aa', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 1, "with_no_command": 0}, "seen": 5, "topic": {"playing": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}, "question": {"seen": 5, "doubts": [], "choices": [[{"act": {"from": "deck", "type": "draw"}}, {"act": {"type": "resign"}}]]}}}', '2027-06-08 04:10:39.088+00'),
	('\x26f9f31e0cbc3b66133941b7d6df6fcf7654ae9cb7416ea28fcb66be98272f98', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 1, "with_no_command": 0}, "seen": 5, "topic": {"playing": "67a0b0c1-1ab8-4222-b54b-cd328cb54bf2"}, "question": {"seen": 5, "doubts": [], "choices": [[{"act": {"from": "deck", "type": "draw"}}, {"act": {"type": "resign"}}]]}}}', '2027-06-08 04:10:39.09+00'),
	('\xfa506e5a425dd9997daaf1f582c9fedc4d43e9a3e61067416d77f5b81a6dcb9b', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:39.095+00'),
	('\xd60e280d4cdd10960259abc00227c5571afe071ff2e39e39bb06de026cbdfaec', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}, "question": null}}', '2027-06-08 04:10:39.374+00'),
	('\x10ed8efed91771f36c782fc6aec99e109d4628bc5bd8a78784ead6f57f5a45db', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 7, "topic": {"playing": "b8562ae5-13a5-47ac-899a-f2c037a169f0"}, "question": null}}', '2027-06-08 04:10:39.376+00'),
	('\x264309569c89f8630fddceed624d6b2c480af864eb288ab2e385f33aba6b279d', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:39.391+00'),
	('\x242ad284933092c8219b84900044373dcd4dbf9aa079a4dccc7e5c49c7b3c8ae', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "cab8cec8-5ca4-844f-a62b-aeef1c0b3b57"}, "question": null}}', '2027-06-08 04:10:39.887+00'),
	('\xbefa275cb99ad98173c45ee32fb9781b206ebbd124b040c78310d83133ff619e', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'bob@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "cab8cec8-5ca4-844f-a62b-aeef1c0b3b57"}, "question": null}}', '2027-06-08 04:10:39.888+00'),
	('\xf88013778182a42db0d5f349aeb64b4d369817d68b70a7cfd823be60ca18ec56', NULL, 'bob@example.com', '"unsubscribe"', '2027-06-08 04:10:39.889+00'),
	('\xfca28eddc53994e86fe2f567c0eb55ae219a1f0a0549596b3098444ac49c5bfe', NULL, 'finn@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "46ae5736-e9cf-489b-9fa5-9fb9648f599f"}, "question": null}}', '2027-06-08 04:10:41.03+00'),
	('\x5a78066f94f196f139dbc7a2d946168d04680764e8f8efde08c81c6aee7d55c2', NULL, 'finn@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": {"joining": "46ae5736-e9cf-489b-9fa5-9fb9648f599f"}, "question": null}}', '2027-06-08 04:10:41.032+00'),
	('\x8207971c88647d35b4fd6681d1f333c474f1291adbaeb4dfa7b4a4228273f640', NULL, 'finn@example.com', '"unsubscribe"', '2027-06-08 04:10:41.034+00'),
	('\x4ea3d46449cba3e5b5614974f68349e643a7df2ab5249ccec6172336bad3f5ee', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', 'alice@example.com', '"sign_in"', '2026-12-30 05:10:41.293+00'),
	('\x68ffd864ff985c568ae54f4e75a8159e3187519fc6fb87e47dc991bb30994255', NULL, 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "nothing", "question": null}}', '2027-06-08 04:10:41.294+00'),
	('\x726624a45e8c090a3460bd6037de13db51f800b6383c46cde4157e7d5a9d2788', NULL, 'alice@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "nothing", "question": null}}', '2027-06-08 04:10:41.295+00'),
	('\x5b8621860ae09776d8d3a5511633f09d1f53e03b93baf78601cdbffde2de2098', NULL, 'alice@example.com', '"unsubscribe"', '2027-06-08 04:10:41.295+00'),
	('\x3bfe2237cabc1c7c05c116de26ed75c55cbbe01e0417465c5c0bccab4d2b146d', '9536c166-1351-41c3-a537-d437d5cf8158', 'ned@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:41.809+00'),
	('\x49e1e0e5feab82e562d72c73cf40a1256ffe72e8c95b14f327eb4ae8a60534fa', '9536c166-1351-41c3-a537-d437d5cf8158', 'ned@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:41.815+00'),
	('\xc9d0643a4eaa3f63f3233afab311141d30c8ede5750a1bf8b6be04c1bd863541', NULL, 'ned@example.com', '"unsubscribe"', '2027-06-08 04:10:41.817+00'),
	('\x67bd546c933eb811d92c047afc644aa30c3285b01148066e329aae9acb3888d1', '9536c166-1351-41c3-a537-d437d5cf8158', 'ned@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "abbb7e93-877a-45dd-9a19-8575c40cd870"}, "question": null}}', '2027-06-08 04:10:42.08+00'),
	('\x15dfcd20342a12542aab170000ed22bd5c5f375be3fe6ce22c5bcf312e4b44ec', '9536c166-1351-41c3-a537-d437d5cf8158', 'ned@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 5, "topic": {"playing": "abbb7e93-877a-45dd-9a19-8575c40cd870"}, "question": null}}', '2027-06-08 04:10:42.081+00'),
	('\x8d046cd2ab8c98f4a993cfec447597a53766fde4e117864aa1d34a2bcd8fc876', NULL, 'ned@example.com', '"unsubscribe"', '2027-06-08 04:10:42.088+00'),
	('\xaab5e0ee75f9fb9b5c3804e18a8f4c90dde4ad325193006a160459d71fcf8ab6', '4c11e365-9364-4b49-b881-32530e2d65b0', 'gil@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:44.214+00'),
	('\xc8848d2701bb326b1cfb0ca676f69f0ce2a018b5cb42656b1a202d03fc0542a9', '4c11e365-9364-4b49-b881-32530e2d65b0', 'gil@example.com', '{"reply": {"idle": {"with_no_change": 0, "with_no_command": 0}, "seen": 0, "topic": "confirming", "question": null}}', '2027-01-06 04:10:44.218+00'),
	('\xb3df43a26634383e81af21868810baf0061dde76fade5412d54ca48d4001b57a', NULL, 'gil@example.com', '"unsubscribe"', '2027-06-08 04:10:44.221+00');

INSERT INTO public.tokens VALUES
	('1b271521-d5c9-420e-a98c-20dda83203f1', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '\xf5be65b027a6d0a5ec0e1d9e90e4a737d4e3c9c833460155983ecdd1e2dd2721', NULL, '2026-12-30 04:10:09.58+00', 'all', NULL, '2026-12-30 04:10:10.235+00'),
	('6079fbd6-61b7-42eb-88e3-a64530831fb1', '746084ab-92a9-4842-aeb4-ea7bafb32a67', '\xecf070fa7de158e53eead1d0c41744ce8ad69692676d86a77eb48e4eb203a42b', NULL, '2026-12-30 04:10:09.586+00', 'all', NULL, '2026-12-30 04:10:10.235+00'),
	('b4bbfbc8-edfd-4d39-a51a-be217f82145a', 'fb2e2886-2566-4946-96a6-b22266690c67', '\x432715bcb7abe2c989787f952ac1403ae83371f5511d22a84f33a769f543a991', NULL, '2026-12-30 04:10:09.6+00', 'all', NULL, '2026-12-30 04:10:10.235+00'),
	('175ca486-ab52-4ff2-b5cb-19e96af60f9b', '7014413f-08f0-43b0-a2c6-84517cb665ce', '\x8f0c5a61b501d8c7e35baa6ddb4438f7d9e392dd69e351ad8e8e43c027fea1cb', NULL, '2026-12-30 04:10:10.443+00', 'all', NULL, '2026-12-30 04:10:11.237+00'),
	('8220185d-8be4-435c-8906-88c0d86d50ac', '6ef42082-daf4-4771-9c64-8e92430d9a3a', '\xa18f18802b786d9bd553806301de78a7578fc0a288c5081012da0a6d3a8b3860', NULL, '2026-12-30 04:10:10.454+00', 'all', NULL, '2026-12-30 04:10:11.237+00'),
	('10549db0-7c13-4d83-9f1e-8c4293aa54ca', '0ab8aeeb-710f-4deb-ac2e-e27014eae3e5', '\xf6634ca70438a98724be8a909e7c27abdf52595389b0642b03953c5075c19e08', NULL, '2026-12-30 04:10:10.464+00', 'all', NULL, '2026-12-30 04:10:11.237+00'),
	('f39d036b-86a5-4bd9-8d9a-0eb9cc8627b1', 'd1b09687-302f-484d-b75d-d820b9f32310', '\x398a86ac8acfe02a30c65d68f8aa627288462a6d226bdb3cb02c7a87a5fef408', NULL, '2026-12-30 04:10:10.47+00', 'all', NULL, '2026-12-30 04:10:11.237+00'),
	('3f28dbcf-1159-4eb6-add7-7b5f508d3f72', '727531d2-9daf-47ab-a66f-56062b74eff0', '\xb7b4861ad30e625035666691118844b87e309257ec0151b545bc7a809e8dd5a4', NULL, '2026-12-30 04:10:10.477+00', 'all', NULL, '2026-12-30 04:10:11.237+00'),
	('69f6d442-0c8e-4aac-8f53-81eb7fe5b4e9', '86296a25-a492-4c69-ae49-88bbf0d0a98c', '\x6f237f871b72b314030a38ab423961712da10d31283c60cfe3009ab5eee09ca9', NULL, '2026-12-30 04:10:09.604+00', 'all', NULL, '2026-12-30 04:10:12.238+00'),
	('b492ed85-5ea4-41b9-8b9c-511c718544b7', 'e06f9338-6d37-47dd-9066-e80e4e264811', '\x9dbb34aaab863c2f0a35ea179e43cb931c932f55eb4318595a9ec0e3cbb3d5cd', NULL, '2026-12-30 04:10:09.608+00', 'all', NULL, '2026-12-30 04:10:12.238+00'),
	('a1b8e8ed-0439-4f24-979a-b053a1fe4691', 'e3a2dd50-f7c9-482d-8f6c-412483c630a9', '\x10c70a61e7994f29ad7ac22e6df83105356e97f728369991ce9e3fdbc79731c8', NULL, '2026-12-30 04:10:27.369+00', 'all', NULL, '2026-12-30 04:10:28.01+00'),
	('b4614f37-1e60-42a4-a89b-cb5873555707', 'f6375104-61ed-4eb9-8cca-7b532b43e590', '\x3d32c43bb98c74240f9ef3da26a474a3901e885d23e2681c142410a23f6e00cc', NULL, '2026-12-30 04:10:27.384+00', 'all', NULL, '2026-12-30 04:10:28.01+00'),
	('89e1f0b7-06f6-42c7-9abf-b3cc053cf095', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', '\x4ce2c23b15a92322454aa7bbe61fbc88781cb603eeacd31fffebe2e9c49e95df', NULL, '2026-12-30 04:10:34.353+00', 'all', NULL, '2026-12-30 04:10:35.01+00'),
	('a731f1c3-b074-440d-983e-905979b90c8b', '7c9fa2d3-b34d-4a0e-9165-77ed8d9fc286', '\x660b6a218847d46feffaffbca62cd9d6113a9294c43a318cb9d9c6bd1cf53951', NULL, '2026-12-30 04:10:34.539+00', 'all', NULL, '2026-12-30 04:10:35.01+00'),
	('5793d326-8ab6-4143-bc1d-102983a6801a', 'c9046f4c-c025-4835-bbf7-1f97ab779af8', '\x4df64f46fa97875e7b7774620eeb9ad17915e518c63cf961641280adb8434e91', NULL, '2026-12-30 04:10:34.811+00', 'all', NULL, '2026-12-30 04:10:35.01+00'),
	('e996b55f-5d82-4bc0-b81b-644174178128', '5a01f4ca-cf69-47a5-8318-41c074de0c53', '\x514b7992d8271d9c396bfa2c1163d76b6b1e4d6e6f3306419b9a251d832a5903', NULL, '2026-12-30 04:10:35.084+00', 'all', NULL, '2026-12-30 04:10:36.011+00'),
	('0573a0b4-9540-483d-ab6c-ad2dd16f4793', 'fc134053-7549-4462-82f8-9e5d22379d6c', '\x64008d402f227fb54b7cdf5b290ff5cb8ae22aefdf27d71fc3c96f42bd6312bb', NULL, '2026-12-30 04:10:35.354+00', 'all', NULL, '2026-12-30 04:10:36.011+00'),
	('a751ce92-97e5-40bc-9663-113bf023a60e', '832f80b1-6c50-4f7d-bc4f-9774edf6e40e', '\x25f352f9794a7cc430a786f1d967eff088e817b54bd7e72caa1494a17ad631b1', NULL, '2026-12-30 04:10:35.626+00', 'all', NULL, '2026-12-30 04:10:36.011+00'),
	('9c9eaff2-b0b3-4ac7-8b55-43bba21ed908', 'fa426cd0-8c7f-4386-a21f-904129355b86', '\xe937b1fb88edc42b1c4634ff6ffd679c49105f098097d38ea97d52f86e817b47', NULL, '2026-12-30 04:10:35.902+00', 'all', NULL, '2026-12-30 04:10:36.011+00'),
	('17a27770-ee01-4fec-841a-dc701a7253d9', '3bfb27a7-0888-4ee4-b3cc-739499522cb9', '\x84a59b0949f3a7821473c46a103dd92131c7adc9a710179675e73044bc1ba72e', NULL, '2026-12-30 04:10:36.121+00', 'all', NULL, '2026-12-30 04:10:37.011+00'),
	('1043ab4f-5406-464c-b0c1-9f048a8bb535', 'ea0bda83-2662-4960-bea7-2e9b603f044a', '\x11e333da319eb738f7bf430ddd3c3736afb45c1d3fba64924f1c2f6a19b86cd2', NULL, '2026-12-30 04:10:36.388+00', 'all', NULL, '2026-12-30 04:10:37.011+00'),
	('0be53b8a-2cf0-4a49-b6ee-672c465673d8', '1d6018da-26f8-4ff9-8999-f65813551ed8', '\x9266640bd23443cb35f304581eae1d643d695ed92b1623880a156e3d52136b57', NULL, '2026-12-30 04:10:09.589+00', 'all', NULL, '2026-12-30 04:10:40.01+00'),
	('961b6d81-ed6c-4c26-bf19-652f7f26bef9', 'b9404baa-1782-40d5-b407-bac878e818b0', '\x48e1f9a856c045ca41bc61b6253704f5fc858913bf19b43c37b7041dac59fe01', NULL, '2026-12-30 04:10:09.593+00', 'all', NULL, '2026-12-30 04:10:41.009+00'),
	('1d9387a3-22a4-4e3c-bcab-98d9ca1bd202', '379d0d31-ae33-4091-a36c-21439abc6666', '\x9075db5ad0eeef08b4e4e733043836acf364358826dafab297179168866ab1fb', NULL, '2026-12-30 04:10:41.384+00', 'all', NULL, '2026-12-30 04:10:42.01+00'),
	('d43cedea-4ac2-4756-996a-4ea3a4a60e52', '9536c166-1351-41c3-a537-d437d5cf8158', '\x9e19900a98dff0c6fcda7e88ffb9adea175c9bfdaf6c040e38755fbf0a54c853', NULL, '2026-12-30 04:10:41.654+00', 'all', NULL, '2026-12-30 04:10:42.01+00'),
	('8fcb06ab-6f24-47b0-b049-fa4028d6e62f', '4c11e365-9364-4b49-b881-32530e2d65b0', '\x93ae9a8a5ad02900b4176029536315edac880f45b3c43f3de9cb2d5bad62ad5e', NULL, '2026-12-30 04:10:09.597+00', 'all', NULL, '2026-12-30 04:10:45.01+00'),
	('4d6eff9e-9a97-444d-921f-eb5b6a9d2996', '6eb3e056-fb02-4ff5-85c2-918cbbd70a2a', '\x0a1a1f405c881c06fa648fcd68e1ac7e625825bffb3853a68a12020113738157', 'phone', '2026-12-30 04:10:10.429+00', 'all', NULL, '2026-12-30 04:10:45.01+00'),
	('eb0cda0f-16dd-4808-a755-b741b8e20308', '7014413f-08f0-43b0-a2c6-84517cb665ce', '\x0a18596ae36094fbeb75014efe910a7011e3c1a7a7ab0a9b32d1779f035c7968', 'read', '2026-12-30 04:10:11.478+00', 'read', NULL, '2026-12-30 04:10:45.01+00'),
	('dcc3e15b-b612-4a40-87e2-3188a61fc317', '7014413f-08f0-43b0-a2c6-84517cb665ce', '\x1ba809fe0885d6a5d2ba1c9ded6e027633b5c02877b331b4f20a7ee4d3da28c2', 'play', '2026-12-30 04:10:11.486+00', 'play', NULL, '2026-12-30 04:10:45.01+00'),
	('ddd9c6c7-0470-4c0d-b110-c9d83817b9c7', '7014413f-08f0-43b0-a2c6-84517cb665ce', '\xc217edd5c75368c64e10833da04ef9ddead5c12ee67de6977af2c876297032c0', 'expiring', '2026-12-30 04:10:11.494+00', 'all', '2026-12-31 04:10:11+00', '2026-12-30 04:10:45.01+00');

INSERT INTO public.uptime VALUES
	('2026-12-30 04:10:09.279+00', '2026-12-30 04:10:09.279+00'),
	('2026-12-30 04:10:09.29+00', '2026-12-30 04:10:09.29+00'),
	('2026-12-30 04:10:09.292+00', '2026-12-30 04:10:12.249+00'),
	('2026-12-30 04:10:25.036+00', '2026-12-30 04:10:25.036+00'),
	('2026-12-30 04:10:25.038+00', '2026-12-30 04:10:25.038+00'),
	('2026-12-30 04:10:25.051+00', '2026-12-30 04:10:46.03+00');

INSERT INTO public.webhooks VALUES
	('7627456e-daa3-4e39-89a6-894caf4e1b89', 'd1b09687-302f-484d-b75d-d820b9f32310', 'http://127.0.0.1:37091/hook', 'whsec_LQvA4RTN3xIVhWTc9s1yfZHBnStQahwvzrC3ii82c28=', false, '2026-12-30 04:10:11.499+00', 'discord', '1234', 0, NULL, NULL, NULL, NULL),
	('8d9f3018-c379-4cb8-ba8c-ae9d0478bc9c', '727531d2-9daf-47ab-a66f-56062b74eff0', 'http://127.0.0.1:37091/hook/gone', 'whsec_XZUA5E6x/NGih3lsFlLrMPJ7WqhEjVh5odUKpfSR4mE=', true, '2026-12-30 04:10:11.506+00', 'standard', NULL, 1, '2026-12-30 04:10:11.58+00', '2026-12-30 04:20:11.58+00', 'Its receiver answered HTTP 410.', NULL),
	('ca147dd0-9cf1-40d6-85b0-dd758e5c0a9d', '746084ab-92a9-4842-aeb4-ea7bafb32a67', 'http://127.0.0.1:37091/hook', 'whsec_FMQZlY2garHut+wwib4mPFI88SE4jwp4b2122PISqwY=', false, '2026-12-30 04:10:42.2+00', 'standard', NULL, 1, '2026-12-30 04:10:43.016+00', '2026-12-30 04:20:43.016+00', NULL, NULL),
	('eccc3faa-2381-4b6c-8cb1-cacf3ddc6033', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'http://127.0.0.1:37091/hook', 'whsec_/mERXUrVgNGGpIxottKWoPhtf7Z8CMRhOmuuhXpLiYw=', false, '2026-12-30 04:10:37.719+00', 'slack', NULL, 1, '2026-12-30 04:10:44.265+00', '2026-12-30 04:20:44.265+00', NULL, '7be69a2f-55c0-4436-b3c5-ee8263cad64f'),
	('329eb033-3c2e-46cc-aa35-58a134df488d', 'a4b6aa9c-b1fd-40e5-a74b-9c3379988161', 'http://127.0.0.1:37091/hook', 'whsec_+2L8WzMUYWNcune2u9b5hUhLbHGzjHbeaCq8sNzQxWg=', false, '2026-12-30 04:10:36.442+00', 'slack', NULL, 1, '2026-12-30 04:10:44.49+00', '2026-12-30 04:20:44.49+00', NULL, 'e5c8ce49-3d59-41c3-8974-9401c78f01ad');

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.absence_games
    ADD CONSTRAINT absence_games_pkey PRIMARY KEY (player_id, game_id);

ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.address_problems
    ADD CONSTRAINT address_problems_pkey PRIMARY KEY (email, player_id);

ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_pkey PRIMARY KEY (game_id, seat, asked_by);

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);

ALTER TABLE ONLY public.imap_cursors
    ADD CONSTRAINT imap_cursors_pkey PRIMARY KEY (folder);

ALTER TABLE ONLY public.imported_names
    ADD CONSTRAINT imported_names_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.inbound_mail
    ADD CONSTRAINT inbound_mail_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_game_id_email_key UNIQUE (game_id, email);

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (invitation_id);

ALTER TABLE ONLY public.league_members
    ADD CONSTRAINT league_members_pkey PRIMARY KEY (league_id, player_id);

ALTER TABLE ONLY public.league_tables
    ADD CONSTRAINT league_tables_league_id_round_number_key UNIQUE (league_id, round, number);

ALTER TABLE ONLY public.league_tables
    ADD CONSTRAINT league_tables_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (league_id);

ALTER TABLE ONLY public.message_counts
    ADD CONSTRAINT message_counts_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.message_readers
    ADD CONSTRAINT message_readers_pkey PRIMARY KEY (game_id, player_id);

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (game_id, number);

ALTER TABLE ONLY public.mutes
    ADD CONSTRAINT mutes_pkey PRIMARY KEY (player_id, game_id);

ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT opt_outs_pkey PRIMARY KEY (email_hash);

ALTER TABLE ONLY public.outbox_claims
    ADD CONSTRAINT outbox_claims_pkey PRIMARY KEY (receiver);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (delivery_id);

ALTER TABLE ONLY public.outcomes
    ADD CONSTRAINT outcomes_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (player_id);

ALTER TABLE ONLY public.rematch_offers
    ADD CONSTRAINT rematch_offers_pkey PRIMARY KEY (game_id, player_id);

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game_id, player_id);

ALTER TABLE ONLY public.set_aside
    ADD CONSTRAINT set_aside_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (public_key);

ALTER TABLE ONLY public.standings_snapshots
    ADD CONSTRAINT standings_snapshots_pkey PRIMARY KEY (league_id, player_id);

ALTER TABLE ONLY public.subscription_queue
    ADD CONSTRAINT subscription_queue_pkey PRIMARY KEY (subscriber, game_id, seq);

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (hash);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token_id);

ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (since);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (webhook_id);

CREATE INDEX address_problems_by_player ON public.address_problems USING btree (player_id);

CREATE INDEX addresses_by_email ON public.addresses USING btree (email);

CREATE INDEX addresses_by_pending_email ON public.addresses USING btree (pending_email) WHERE (pending_email IS NOT NULL);

CREATE UNIQUE INDEX challenges ON public.invitations USING btree (game_id, player_id) WHERE (email IS NULL);

CREATE INDEX changes_by_xid ON public.changes USING btree (xid);

CREATE INDEX handovers_by_player ON public.handovers USING btree (asked_by);

CREATE INDEX invitations_by_email ON public.invitations USING btree (email);

CREATE INDEX invitations_by_player ON public.invitations USING btree (player_id);

CREATE INDEX invitations_by_sender ON public.invitations USING btree (invited_by);

CREATE INDEX league_members_by_player ON public.league_members USING btree (player_id);

CREATE INDEX leagues_by_organiser ON public.leagues USING btree (organiser_id);

CREATE INDEX letters_by_address ON public.letters_asked USING btree (email_hash);

CREATE INDEX letters_by_player ON public.letters_asked USING btree (player_id);

CREATE INDEX message_readers_by_player ON public.message_readers USING btree (player_id);

CREATE INDEX messages_by_player ON public.messages USING btree (player_id, at);

CREATE UNIQUE INDEX one_clock_jump ON public.clock_jump USING btree ((true));

CREATE UNIQUE INDEX one_signing_key ON public.signing_keys USING btree ((true)) WHERE (private_key IS NOT NULL);

CREATE UNIQUE INDEX one_webhook_a_league ON public.webhooks USING btree (league_id) WHERE (league_id IS NOT NULL);

CREATE INDEX outbox_backlog ON public.outbox USING btree (channel, receiver) WHERE awaits_retry;

CREATE INDEX outbox_by_player ON public.outbox USING btree (player_id);

CREATE INDEX outbox_by_receiver ON public.outbox USING btree (receiver, created_at);

CREATE INDEX outbox_claims_by_delivery ON public.outbox_claims USING btree (delivery_id);

CREATE INDEX outbox_due ON public.outbox USING btree (due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX rematch_offers_by_player ON public.rematch_offers USING btree (player_id) WHERE (NOT declined);

CREATE INDEX seats_by_player ON public.seats USING btree (player_id, status);

CREATE INDEX subscription_queue_by_age ON public.subscription_queue USING btree (subscriber, at);

CREATE INDEX summaries_for_bots ON public.summaries USING btree (game_id) WHERE bot_to_move;

CREATE INDEX summaries_public ON public.summaries USING btree (status, created_at, game_id) WHERE public;

CREATE INDEX summaries_to_look_at ON public.summaries USING btree (look_at) WHERE (look_at IS NOT NULL);

CREATE INDEX tickets_by_player ON public.tickets USING btree (player_id);

CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id);

CREATE INDEX webhooks_by_player ON public.webhooks USING btree (player_id);

CREATE TRIGGER events_are_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_events();

ALTER TABLE public.events ENABLE ALWAYS TRIGGER events_are_append_only;

CREATE TRIGGER note_change AFTER INSERT OR DELETE OR UPDATE ON public.invitations FOR EACH ROW EXECUTE FUNCTION public.note_change();

CREATE TRIGGER note_change AFTER INSERT ON public.messages FOR EACH ROW EXECUTE FUNCTION public.note_change();

CREATE TRIGGER note_change AFTER INSERT OR DELETE OR UPDATE ON public.rematch_offers FOR EACH ROW EXECUTE FUNCTION public.note_change();

CREATE TRIGGER note_change AFTER INSERT ON public.seats FOR EACH ROW EXECUTE FUNCTION public.note_change();

CREATE TRIGGER note_change AFTER DELETE ON public.tokens FOR EACH ROW EXECUTE FUNCTION public.note_change();

ALTER TABLE ONLY public.absence_games
    ADD CONSTRAINT absence_games_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.absences
    ADD CONSTRAINT absences_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.address_problems
    ADD CONSTRAINT address_problems_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.addresses(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.addresses
    ADD CONSTRAINT addresses_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_asked_by_fkey FOREIGN KEY (asked_by) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_invited_by_fkey FOREIGN KEY (invited_by) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.league_members
    ADD CONSTRAINT league_members_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(league_id);

ALTER TABLE ONLY public.league_members
    ADD CONSTRAINT league_members_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.league_tables
    ADD CONSTRAINT league_tables_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(league_id);

ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT leagues_organiser_id_fkey FOREIGN KEY (organiser_id) REFERENCES public.players(player_id) ON DELETE SET NULL;

ALTER TABLE ONLY public.message_readers
    ADD CONSTRAINT message_readers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.mutes
    ADD CONSTRAINT mutes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.rematch_offers
    ADD CONSTRAINT rematch_offers_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.standings_snapshots
    ADD CONSTRAINT standings_snapshots_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(league_id);

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_league_id_fkey FOREIGN KEY (league_id) REFERENCES public.leagues(league_id);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(player_id) ON DELETE CASCADE;
