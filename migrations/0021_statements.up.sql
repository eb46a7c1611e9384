ALTER TYPE audit_action ADD VALUE 'GROUP_ENTRY_UPDATE' AFTER 'WB_RULES_UPDATE';
ALTER TYPE audit_action ADD VALUE 'FILED_PROFIT_SET' AFTER 'GROUP_ENTRY_UPDATE';
ALTER TYPE audit_action ADD VALUE 'FILED_PROFIT_DELETE' AFTER 'FILED_PROFIT_SET';
ALTER TYPE audit_action ADD VALUE 'ACCOUNT_RULES_UPDATE' AFTER 'FILED_PROFIT_DELETE';

-- The users' own rules. A chart's default ones are in the code.
CREATE TABLE account_rules (
  chart text NOT NULL CHECK (chart IN ('RU', 'BY', 'KZ')),
  position integer NOT NULL,
  account_code text NOT NULL,
  legal_entity_id uuid REFERENCES legal_entities ON DELETE CASCADE,
  item text,
  debit_line text NOT NULL,
  credit_line text NOT NULL,
  PRIMARY KEY (chart, position)
);

-- What people have decided about the group entries, which are themselves worked out from the books. Here and in the
-- filed profits an entity has no foreign key: it may leave the perimeter, and be deleted once the version is final.
CREATE TABLE entry_decisions (
  version_id uuid NOT NULL REFERENCES versions ON DELETE CASCADE,
  kind text NOT NULL CHECK (kind IN ('sales', 'interest', 'dividends', 'investment')),
  legal_entity_id uuid NOT NULL,
  counterparty_id uuid NOT NULL,
  status text NOT NULL CHECK (status IN ('proposed', 'accepted', 'rejected')),
  basis text NOT NULL,
  typed jsonb NOT NULL,
  PRIMARY KEY (version_id, kind, legal_entity_id, counterparty_id)
);

CREATE TABLE filed_profits (
  version_id uuid NOT NULL REFERENCES versions ON DELETE CASCADE,
  legal_entity_id uuid NOT NULL,
  net_profit numeric(20, 2) NOT NULL,
  PRIMARY KEY (version_id, legal_entity_id)
);

CREATE TRIGGER final_decisions_are_history AFTER INSERT OR UPDATE OR DELETE ON entry_decisions
  FOR EACH ROW EXECUTE FUNCTION refuse_change_of_final_version();
CREATE TRIGGER final_filed_profits_are_history AFTER INSERT OR UPDATE OR DELETE ON filed_profits
  FOR EACH ROW EXECUTE FUNCTION refuse_change_of_final_version();

-- `copy_of` is the first of a line of copies, and outlives it.
ALTER TABLE adjustments ADD reverses boolean NOT NULL DEFAULT false, ADD copy_of uuid;

-- A working version follows the default until someone chooses. A final one keeps what it had at that moment.
ALTER TABLE versions
  ADD previous_version_id uuid REFERENCES versions,
  ADD is_previous_default boolean NOT NULL DEFAULT true;

-- Until now an earlier period's adjustments were brought forward by hand. Carrying them as well would post them twice.
UPDATE versions SET is_previous_default = false
WHERE is_working AND id IN (
  SELECT own.version_id FROM adjustments own
  LEFT JOIN audit_events copied ON copied.object_id = own.id AND copied.after_value ? 'copied_from'
  WHERE own.applies_to = 'opening' OR copied.id IS NOT NULL);

-- The default is the current version that ends the day before and has the most entities in common. Among equals it is
-- the one with the fewest others, then a quarter rather than a year to date, then the one verified last.
CREATE FUNCTION previous_version(version uuid) RETURNS uuid LANGUAGE sql STABLE
  RETURN (
    SELECT CASE WHEN v.is_working AND v.is_previous_default THEN (
      SELECT earlier.id
      FROM consolidations ended
      JOIN versions earlier ON earlier.id = current_version(ended.id)
      JOIN version_entities theirs ON theirs.version_id = earlier.id
      LEFT JOIN version_entities ours ON ours.version_id = v.id AND ours.legal_entity_id = theirs.legal_entity_id
      WHERE ended.period_year * 4 + right(ended.period_quarter, 1)::integer + 1
          = c.period_year * 4 + CASE WHEN c.is_cumulative THEN 1 ELSE right(c.period_quarter, 1)::integer END
      GROUP BY earlier.id, ended.id HAVING count(ours.legal_entity_id) > 0
      ORDER BY count(ours.legal_entity_id) DESC, count(*), ended.is_cumulative, earlier.verified_at DESC, earlier.id
      LIMIT 1) ELSE v.previous_version_id END
    FROM versions v JOIN consolidations c ON c.id = v.consolidation_id WHERE v.id = version);
