-- What the host calls the game. It is not in the log, so it is not signed.
ALTER TABLE games ADD COLUMN title text;

-- For times in mail: the IANA zone that the player gave, or else the offset of their latest reply.
ALTER TABLE players ADD COLUMN time_zone text, ADD COLUMN utc_offset_secs integer;

-- A new address waits here while `email` is confirmed, so that a typing error loses nothing.
ALTER TABLE addresses ADD COLUMN pending_email text;

-- A key that went to an address which its player has given up loses that address, and so ends.
ALTER TABLE tickets ALTER COLUMN email DROP NOT NULL;

-- Invitations by mail. One that is open holds a seat.
CREATE TABLE invitations (
    invitation_id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    game_id       uuid NOT NULL,
    email         text NOT NULL,
    -- Null for one that was mailed before this table was made.
    invited_by    uuid REFERENCES players ON DELETE CASCADE,
    -- Who accepted it. It is set before they sit down, so that one invitation seats one player.
    player_id     uuid REFERENCES players ON DELETE CASCADE,
    closed        text CHECK (closed IN ('declined', 'withdrawn')),
    created_at    timestamptz NOT NULL,
    UNIQUE (game_id, email)
);
CREATE INDEX invitations_by_sender ON invitations (invited_by);
CREATE INDEX invitations_by_player ON invitations (player_id);
CREATE INDEX invitations_by_email ON invitations (email);
