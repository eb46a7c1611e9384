LOCK TABLE audit_events;

-- PostgreSQL cannot drop a value from an enum, so the type is made again without it.
DO $$
DECLARE
  kept text := (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum
                WHERE enumtypid = 'audit_action'::regtype AND enumlabel <> 'FILE_REPROCESS');
BEGIN
  IF EXISTS (SELECT FROM audit_events WHERE action::text = 'FILE_REPROCESS') THEN
    RAISE EXCEPTION 'the audit log has FILE_REPROCESS events, which undoing this step would destroy';
  END IF;
  ALTER TYPE audit_action RENAME TO former_audit_action;
  EXECUTE format('CREATE TYPE audit_action AS ENUM (%s)', kept);
  ALTER TABLE audit_events ALTER COLUMN action TYPE audit_action USING action::text::audit_action;
  DROP TYPE former_audit_action;
END
$$;
