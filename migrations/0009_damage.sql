-- The database's clock, while it stands more than a day from where it was. A node that starts then
-- has no other way to know. There is at most one row.
CREATE TABLE clock_jump (
    reading  timestamptz NOT NULL,
    accepted boolean NOT NULL DEFAULT false
);
CREATE UNIQUE INDEX one_clock_jump ON clock_jump ((true));

-- How long the log was when the row was last written. A log that is shorter has lost events.
ALTER TABLE summaries ADD COLUMN reached integer NOT NULL DEFAULT 0;
UPDATE summaries SET reached = coalesce((SELECT max(seq) FROM events WHERE game_id = summaries.game_id), 0);

-- Games that the operator has taken out of play, lists and jobs.
CREATE TABLE set_aside (game_id uuid PRIMARY KEY);

-- Erased players who have yet to be taken out of their games, with the last game that is done.
CREATE TABLE erasures (
    player_id uuid PRIMARY KEY,
    done_to   uuid NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000'
);
