ALTER TABLE players
    ADD COLUMN program boolean NOT NULL DEFAULT false,
    -- Who may challenge them.
    ADD COLUMN challenges text NOT NULL DEFAULT 'known' CHECK (challenges IN ('anyone', 'known', 'nobody'));

ALTER TABLE tokens
    ADD COLUMN scope text NOT NULL DEFAULT 'all' CHECK (scope IN ('read', 'play', 'all')),
    ADD COLUMN expires_at timestamptz,
    ADD COLUMN last_used_at timestamptz;

-- An invitation with no address is a challenge to its player.
ALTER TABLE invitations
    ALTER COLUMN email DROP NOT NULL,
    ADD CHECK (email IS NOT NULL OR player_id IS NOT NULL);
CREATE UNIQUE INDEX challenges ON invitations (game_id, player_id) WHERE email IS NULL;

-- What has changed for whom in the last minutes, other than by a move. Every node reads it for its
-- players' streams. It goes by transaction id, because sequences commit out of order.
CREATE TABLE changes (
    xid       xid8 NOT NULL DEFAULT pg_current_xact_id(),
    player_id uuid NOT NULL,
    -- Null if a token has been revoked.
    game_id   uuid,
    -- The number of a new message.
    message   integer,
    at        timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX changes_by_xid ON changes (xid);

-- For the row's own player, and all who sit in its game.
CREATE FUNCTION note_change() RETURNS trigger LANGUAGE plpgsql AS $$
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

CREATE TRIGGER note_change AFTER INSERT ON seats FOR EACH ROW EXECUTE FUNCTION note_change();
CREATE TRIGGER note_change AFTER INSERT ON messages FOR EACH ROW EXECUTE FUNCTION note_change();
CREATE TRIGGER note_change AFTER DELETE ON tokens FOR EACH ROW EXECUTE FUNCTION note_change();
CREATE TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON invitations FOR EACH ROW EXECUTE FUNCTION note_change();
CREATE TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON rematch_offers FOR EACH ROW EXECUTE FUNCTION note_change();
