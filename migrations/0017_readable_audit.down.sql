LOCK TABLE audit_events;

-- PostgreSQL cannot drop a value from an enum, so the type is made again without these.
DO $$
DECLARE
  dropped text[] := '{SIGN_IN, SIGN_IN_FAIL, SIGN_OUT}';
  kept text := (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum
                WHERE enumtypid = 'audit_action'::regtype AND enumlabel <> ALL(dropped));
BEGIN
  IF EXISTS (SELECT FROM audit_events WHERE action::text = ANY(dropped)) THEN
    RAISE EXCEPTION 'the audit log has sign-in events, which undoing this step would destroy';
  END IF;
  ALTER TYPE audit_action RENAME TO former_audit_action;
  EXECUTE format('CREATE TYPE audit_action AS ENUM (%s)', kept);
  ALTER TABLE audit_events ALTER COLUMN action TYPE audit_action USING action::text::audit_action;
  DROP TYPE former_audit_action;
END
$$;

-- The names are worked out again from the log when an event has none.
ALTER TABLE audit_events DROP COLUMN names;
DROP INDEX audit_events_of_access;

ALTER TABLE sign_in_attempts DROP COLUMN known_as;
DROP TABLE known_browsers, password_resets;
