-- Stretches of time in which some server was running. The gaps between them are outages.
CREATE TABLE uptime (
    since timestamptz PRIMARY KEY,
    until timestamptz NOT NULL
);
