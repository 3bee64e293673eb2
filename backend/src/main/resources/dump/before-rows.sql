
-- The rows must go in as they are, in any order. So triggers are switched off, foreign keys and checks that old rows are
-- excused from are dropped, and the rows that migrations made are deleted. The tables' owner may do all of that.
-- The statements that put the triggers and constraints back wait in a setting.
DO $$
DECLARE
    here CONSTANT oid := (SELECT oid FROM pg_namespace WHERE nspname = current_schema());
    step record;
    afterwards text := '';
BEGIN
    FOR step IN
        SELECT format('ALTER TABLE %s DROP CONSTRAINT %I;', conrelid::regclass, conname) AS change,
               format('ALTER TABLE %s ADD CONSTRAINT %I %s;', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS undo
        FROM pg_constraint
        WHERE connamespace = here AND conrelid <> 0 AND conislocal AND (contype = 'f' OR NOT convalidated)
        UNION ALL
        SELECT format('ALTER TABLE %I DISABLE TRIGGER %I;', relname, tgname),
               format('ALTER TABLE %I ENABLE TRIGGER %I;', relname, tgname)
        FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
        WHERE relnamespace = here AND relkind = 'r' AND NOT tgisinternal AND tgenabled = 'O'
    LOOP
        EXECUTE step.change;
        afterwards := afterwards || step.undo;
    END LOOP;
    PERFORM set_config('gemfall.after_rows', afterwards, false);
    EXECUTE (SELECT 'TRUNCATE ' || string_agg(quote_ident(relname), ', ')
             FROM pg_class WHERE relnamespace = here AND relkind = 'r');
END $$;

