-- Messages that the cursor of their IMAP folder has passed, but that have not been dealt with yet.
-- The messages themselves stay in the folder, since they hold keys.
CREATE TABLE imap_pending (
    folder       text NOT NULL,
    uid_validity bigint NOT NULL,
    uid          bigint NOT NULL,
    -- Later messages with the same value wait for this one.
    thread       bytea,
    -- Attempts in a row that failed for a reason which may not pass by itself.
    failures     integer NOT NULL,
    due_at       timestamptz NOT NULL,
    PRIMARY KEY (folder, uid_validity, uid)
);
