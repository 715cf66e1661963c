-- Games whose rows another session was found to have locked, when their logs ended at `seq`. The
-- next append gives back the time from `since`, and so puts the row out of date.
CREATE TABLE locked_games (
    game_id uuid PRIMARY KEY,
    seq     integer NOT NULL,
    since   timestamptz NOT NULL
);

-- When each quota that is in use will be whole again. A holder is `player:ID` or `address:IP`.
CREATE TABLE quotas (
    holder  text PRIMARY KEY,
    full_at timestamptz NOT NULL,
    -- If the clock has been set back since, `full_at` moves back with it.
    charged_at timestamptz NOT NULL
);
