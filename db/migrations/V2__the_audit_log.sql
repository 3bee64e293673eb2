CREATE TABLE audit_entry (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    created_at timestamptz NOT NULL,
    -- No foreign key, and the name as it was: the entry outlives the account.
    admin_id   uuid        NOT NULL,
    admin      text        NOT NULL,
    action     text        NOT NULL,
    subject    text        NOT NULL,
    -- JSON.
    details    text        NOT NULL
);
CREATE INDEX ON audit_entry (subject, id);

CREATE FUNCTION refuse_rewriting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is only appended to', TG_TABLE_NAME;
END $$;

CREATE TRIGGER never_changed BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entry EXECUTE FUNCTION refuse_rewriting();
