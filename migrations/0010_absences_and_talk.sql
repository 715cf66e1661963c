-- Invites with which a successor takes over a seat. One holds only while the log still shows what it
-- was made for: the event at which its player sat down, or at which they timed out into a stand-in.
CREATE TABLE handovers (
    game_id  uuid NOT NULL,
    seat     integer NOT NULL,
    asked_by uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    since    integer NOT NULL,
    invite   text NOT NULL,
    PRIMARY KEY (game_id, seat, asked_by)
);
CREATE INDEX handovers_by_player ON handovers (asked_by);

CREATE TABLE absences (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    until     timestamptz NOT NULL,
    -- The level of the stand-in, if there is to be one.
    bot       text
);

-- The games that an absence has reached. Each is reached once, so a player can still take one back.
CREATE TABLE absence_games (
    player_id    uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id      uuid NOT NULL,
    -- Then the absence leaves it alone.
    had_stand_in boolean NOT NULL,
    -- The level that has been set. Null until it has.
    bot          text,
    PRIMARY KEY (player_id, game_id)
);

CREATE TABLE rematch_offers (
    game_id   uuid NOT NULL,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    declined  boolean NOT NULL,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX rematch_offers_by_player ON rematch_offers (player_id) WHERE NOT declined;

-- Table talk is outside the log, so that it can go with its writer.
CREATE TABLE messages (
    game_id   uuid NOT NULL,
    number    integer NOT NULL,
    player_id uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    text      text NOT NULL,
    at        timestamptz NOT NULL,
    PRIMARY KEY (game_id, number)
);
CREATE INDEX messages_by_player ON messages (player_id, at);

-- Writers take turns at this row, so messages commit in the order of their numbers, and no number
-- is used twice.
CREATE TABLE message_counts (
    game_id uuid PRIMARY KEY,
    last    integer NOT NULL
);

CREATE TABLE message_readers (
    game_id     uuid NOT NULL,
    player_id   uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    muted       boolean NOT NULL DEFAULT false,
    mailed_to   integer NOT NULL DEFAULT 0,
    -- When the latest notice of a mention was due.
    mentioned_at timestamptz,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX message_readers_by_player ON message_readers (player_id);
