-- Lets a node see whether a large setting has changed without reading it.
ALTER TABLE setting ADD COLUMN digest text GENERATED ALWAYS AS (md5(document)) STORED;

-- The names of a prize's event by language, as they were when it was won.
ALTER TABLE message ADD COLUMN event_names json NOT NULL DEFAULT '{}';
