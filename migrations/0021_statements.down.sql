SELECT refuse_unless_empty('account_rules', 'entry_decisions', 'filed_profits');

LOCK TABLE adjustments, versions, frozen_parts, audit_events;

DO $$
DECLARE
  added text[] := '{GROUP_ENTRY_UPDATE, FILED_PROFIT_SET, FILED_PROFIT_DELETE, ACCOUNT_RULES_UPDATE}';
  kept text := (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum
                WHERE enumtypid = 'audit_action'::regtype AND enumlabel <> ALL(added));
BEGIN
  IF EXISTS (SELECT FROM frozen_parts WHERE format > 1) THEN
    RAISE EXCEPTION 'some versions were verified with statements, which undoing this step would make unreadable';
  END IF;
  IF EXISTS (SELECT FROM adjustments WHERE reverses OR jsonb_path_exists(lines, '$[*].line')) THEN
    RAISE EXCEPTION 'some adjustments reverse or name a statement line, which undoing this step would destroy';
  END IF;
  IF EXISTS (SELECT FROM versions WHERE previous_version_id IS NOT NULL AND NOT is_previous_default) THEN
    RAISE EXCEPTION 'some versions have a chosen previous version, which undoing this step would destroy';
  END IF;
  IF EXISTS (SELECT FROM audit_events WHERE action::text = ANY(added)) THEN
    RAISE EXCEPTION 'the audit log has events of group entries, filed profits or account rules, which undoing this step would destroy';
  END IF;
  -- PostgreSQL cannot drop a value from an enum, so the type is made again without them.
  ALTER TYPE audit_action RENAME TO former_audit_action;
  EXECUTE format('CREATE TYPE audit_action AS ENUM (%s)', kept);
  ALTER TABLE audit_events ALTER COLUMN action TYPE audit_action USING action::text::audit_action;
  DROP TYPE former_audit_action;
END
$$;

DROP FUNCTION previous_version;
ALTER TABLE versions DROP previous_version_id, DROP is_previous_default;
ALTER TABLE adjustments DROP reverses, DROP copy_of;
DROP TABLE account_rules, entry_decisions, filed_profits;
