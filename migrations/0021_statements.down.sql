SELECT refuse_unless_empty('account_rules', 'entry_decisions', 'filed_profits');

LOCK TABLE adjustments, versions, frozen_parts;

DO $$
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
END
$$;

SELECT drop_audit_actions('GROUP_ENTRY_UPDATE', 'FILED_PROFIT_SET', 'FILED_PROFIT_DELETE', 'ACCOUNT_RULES_UPDATE');

DROP FUNCTION previous_version;
ALTER TABLE versions DROP previous_version_id, DROP is_previous_default;
ALTER TABLE adjustments DROP reverses, DROP copy_of;
DROP TABLE account_rules, entry_decisions, filed_profits;
