ALTER TYPE audit_action ADD VALUE 'RATES_SET' AFTER 'FILED_PROFIT_DELETE';
ALTER TYPE audit_action ADD VALUE 'RATES_DELETE' AFTER 'RATES_SET';

ALTER TABLE consolidations ADD currency text CHECK (currency ~ '^[A-Z]{3}$');

-- So much of `quoted_in` for `units` of `currency`. They count only while the version is in `quoted_in`.
CREATE TABLE exchange_rates (
  version_id uuid NOT NULL REFERENCES versions ON DELETE CASCADE,
  currency text NOT NULL,
  quoted_in text NOT NULL,
  units integer NOT NULL CHECK (units > 0),
  opening numeric CHECK (opening >= 0),
  average numeric CHECK (average >= 0),
  closing numeric CHECK (closing >= 0),
  file_name text,
  PRIMARY KEY (version_id, currency, quoted_in)
);

CREATE TRIGGER final_rates_are_history AFTER INSERT OR UPDATE OR DELETE ON exchange_rates
  FOR EACH ROW EXECUTE FUNCTION refuse_change_of_final_version();

-- An entity's currency may have been changed since verifying, so this comes from the stored trial balance.
ALTER TABLE frozen_figures ADD currency text;
ALTER TABLE frozen_figures DISABLE TRIGGER frozen_figures_are_history;
UPDATE frozen_figures f SET currency = coalesce((
  SELECT substring(encode(string_agg(content, '' ORDER BY position), 'escape') FROM '"currency": ?"([A-Z]{3})"')
  FROM frozen_parts WHERE version_id = f.version_id AND result = 'trial_balance'), 'RUB');
ALTER TABLE frozen_figures ENABLE TRIGGER frozen_figures_are_history;
ALTER TABLE frozen_figures ALTER currency SET NOT NULL;

CREATE FUNCTION version_currency(version uuid) RETURNS text LANGUAGE sql STABLE
  RETURN coalesce(
    (SELECT currency FROM frozen_figures WHERE version_id = version),
    (SELECT c.currency FROM versions v JOIN consolidations c ON c.id = v.consolidation_id WHERE v.id = version),
    (SELECT min(currency) FROM version_entities JOIN legal_entities entity ON entity.id = legal_entity_id
     WHERE version_id = version HAVING count(DISTINCT currency) = 1),
    'RUB');

-- What a version hands on is in its own currency, so only one in the same currency can be continued.
CREATE OR REPLACE FUNCTION previous_version(version uuid) RETURNS uuid LANGUAGE sql STABLE
  RETURN (
    SELECT CASE WHEN v.is_working AND v.is_previous_default THEN (
      SELECT earlier.id
      FROM consolidations ended
      JOIN versions earlier ON earlier.id = current_version(ended.id)
      JOIN version_entities theirs ON theirs.version_id = earlier.id
      LEFT JOIN version_entities ours ON ours.version_id = v.id AND ours.legal_entity_id = theirs.legal_entity_id
      WHERE ended.date_to + 1 = c.date_from AND version_currency(earlier.id) = version_currency(v.id)
      GROUP BY earlier.id, ended.id HAVING count(ours.legal_entity_id) > 0
      ORDER BY count(ours.legal_entity_id) DESC, count(*), abs(months_in(ended.date_from, ended.date_to) - months_in(c.date_from, c.date_to)),
               ended.date_from DESC, earlier.verified_at DESC, earlier.id
      LIMIT 1)
      WHEN version_currency(v.previous_version_id) = version_currency(v.id) THEN v.previous_version_id END
    FROM versions v JOIN consolidations c ON c.id = v.consolidation_id WHERE v.id = version);
