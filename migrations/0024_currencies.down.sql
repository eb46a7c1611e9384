SELECT refuse_unless_empty('exchange_rates');

LOCK TABLE consolidations, version_entities;

DO $$
BEGIN
  IF EXISTS (SELECT FROM consolidations WHERE currency IS NOT NULL) THEN
    RAISE EXCEPTION 'some consolidations have a currency, which undoing this step would destroy';
  END IF;
  IF EXISTS (SELECT FROM versions v JOIN version_entities ON version_id = v.id
             JOIN legal_entities entity ON entity.id = legal_entity_id
             WHERE v.is_working GROUP BY v.id HAVING count(DISTINCT (entity.chart, entity.currency)) > 1) THEN
    RAISE EXCEPTION 'some versions mix charts or currencies, which undoing this step would make unreadable';
  END IF;
END
$$;

SELECT drop_audit_actions('RATES_SET', 'RATES_DELETE');

CREATE OR REPLACE FUNCTION previous_version(version uuid) RETURNS uuid LANGUAGE sql STABLE
  RETURN (
    SELECT CASE WHEN v.is_working AND v.is_previous_default THEN (
      SELECT earlier.id
      FROM consolidations ended
      JOIN versions earlier ON earlier.id = current_version(ended.id)
      JOIN version_entities theirs ON theirs.version_id = earlier.id
      LEFT JOIN version_entities ours ON ours.version_id = v.id AND ours.legal_entity_id = theirs.legal_entity_id
      WHERE ended.date_to + 1 = c.date_from
      GROUP BY earlier.id, ended.id HAVING count(ours.legal_entity_id) > 0
      ORDER BY count(ours.legal_entity_id) DESC, count(*), abs(months_in(ended.date_from, ended.date_to) - months_in(c.date_from, c.date_to)),
               ended.date_from DESC, earlier.verified_at DESC, earlier.id
      LIMIT 1) ELSE v.previous_version_id END
    FROM versions v JOIN consolidations c ON c.id = v.consolidation_id WHERE v.id = version);

DROP FUNCTION version_currency;
DROP TABLE exchange_rates;
ALTER TABLE frozen_figures DROP currency;
ALTER TABLE consolidations DROP currency;
