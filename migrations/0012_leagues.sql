CREATE TABLE leagues (
    league_id    uuid PRIMARY KEY,
    name         text NOT NULL,
    -- Null once they are erased. The members keep the standings and the records.
    organiser_id uuid REFERENCES players ON DELETE SET NULL,
    invite       text NOT NULL,
    watch_key    text NOT NULL,
    created_at   timestamptz NOT NULL
);
CREATE INDEX leagues_by_organiser ON leagues (organiser_id);

CREATE TABLE league_members (
    league_id uuid NOT NULL REFERENCES leagues,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    -- The row stays, so that the invite does not let them back in.
    removed   boolean NOT NULL DEFAULT false,
    PRIMARY KEY (league_id, player_id)
);
CREATE INDEX league_members_by_player ON league_members (player_id);

-- A round is its tables, which are committed together.
CREATE TABLE league_tables (
    game_id   uuid PRIMARY KEY,
    league_id uuid NOT NULL REFERENCES leagues,
    round     integer NOT NULL,
    number    integer NOT NULL,
    -- Those who were challenged, in seat order.
    players   uuid[] NOT NULL,
    UNIQUE (league_id, round, number)
);

-- A projection: how a league's game that has ended counts for each player.
CREATE TABLE outcomes (
    game_id    uuid PRIMARY KEY,
    created_at timestamptz NOT NULL,
    finishes   jsonb NOT NULL
);

-- A snapshot of the fold of a league's outcomes, up to a round by which every game has ended.
CREATE TABLE standings_snapshots (
    league_id   uuid NOT NULL REFERENCES leagues,
    player_id   uuid NOT NULL,
    -- The same in all of a league's rows.
    round       integer NOT NULL,
    played      integer NOT NULL,
    won         integer NOT NULL,
    drawn       integer NOT NULL,
    rating      double precision NOT NULL,
    uncertainty double precision NOT NULL,
    PRIMARY KEY (league_id, player_id)
);

-- A league's webhook is its organiser's, and gets the league's announcements instead of their notices.
ALTER TABLE webhooks ADD COLUMN league_id uuid REFERENCES leagues;
-- Partial, or the planner may find a player's webhooks by reading all that have no league.
CREATE UNIQUE INDEX one_webhook_a_league ON webhooks (league_id) WHERE league_id IS NOT NULL;
CREATE OR REPLACE VIEW receivers AS
    SELECT player_id, webhook_id, NULL::text AS email FROM webhooks WHERE NOT disabled AND league_id IS NULL
    UNION ALL
    SELECT player_id, NULL, email FROM addresses WHERE confirmed_at IS NOT NULL;

-- A round's results can come in their hundreds, and each is taken oldest first.
CREATE INDEX subscription_queue_by_age ON subscription_queue (subscriber, at);
