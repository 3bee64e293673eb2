CREATE TABLE stored_file (
    -- files/DIGEST.EXTENSION, so what is at a path never changes.
    path         text PRIMARY KEY,
    content      bytea NOT NULL,
    -- In pixels; 0 for a sound.
    width        int   NOT NULL,
    height       int   NOT NULL,
    -- Pages that are open still ask for a file after it has been replaced.
    unused_since timestamptz
);

CREATE TABLE asset (
    name text COLLATE "C" PRIMARY KEY,
    file text NOT NULL REFERENCES stored_file
);

CREATE TABLE skin (
    name     text COLLATE "C" PRIMARY KEY,
    -- JSON: the part of a manifest that differs from the built-in one.
    design   text NOT NULL,
    -- JSON.
    warnings text NOT NULL
);

CREATE TABLE skin_file (
    skin text COLLATE "C" NOT NULL REFERENCES skin ON DELETE CASCADE,
    file text NOT NULL REFERENCES stored_file,
    PRIMARY KEY (skin, file)
);

CREATE VIEW used_file AS SELECT file FROM asset UNION SELECT file FROM skin_file;

CREATE TABLE artwork (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- Null for the built-in skin.
    active_skin text COLLATE "C" REFERENCES skin,
    -- New with every change to these tables, so that one look tells a node whether its copy holds.
    stamp       uuid NOT NULL DEFAULT gen_random_uuid()
);
INSERT INTO artwork DEFAULT VALUES;
