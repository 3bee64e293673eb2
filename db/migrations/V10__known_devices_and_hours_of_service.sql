CREATE TABLE site (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- Tells this server's cookies from those of another on the same host.
    id       uuid NOT NULL DEFAULT gen_random_uuid()
);
INSERT INTO site DEFAULT VALUES;

-- The browsers and networks from which a registered player has been signed in.
CREATE TABLE known_source (
    player_id uuid        NOT NULL REFERENCES player ON DELETE CASCADE,
    -- SHA-256 of the player's id with the browser's id or the network's address.
    hash      text        NOT NULL,
    used_at   timestamptz NOT NULL,
    PRIMARY KEY (player_id, hash)
);

-- SHA-256 of the key with which a guest's browser comes back after its cookie has expired.
ALTER TABLE token ADD return_hash text;
CREATE UNIQUE INDEX ON token (return_hash) WHERE return_hash IS NOT NULL;

-- Each hour in which a server was running. Only these count as time that a player was away.
CREATE TABLE served_hour (
    hour timestamptz PRIMARY KEY
);
