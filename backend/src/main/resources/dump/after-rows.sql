
-- A table with deferred checks pending cannot be altered.
SET CONSTRAINTS ALL IMMEDIATE;

DO $$
DECLARE
    stored_view regclass;
BEGIN
    EXECUTE current_setting('gemfall.after_rows');
    FOR stored_view IN
        SELECT oid FROM pg_class
        WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) AND relkind = 'm' ORDER BY oid
    LOOP
        EXECUTE format('REFRESH MATERIALIZED VIEW %s', stored_view);
    END LOOP;
END $$;

