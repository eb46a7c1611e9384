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

DROP FUNCTION previous_version;
ALTER FUNCTION previous_version_in_any_currency RENAME TO previous_version;
DROP FUNCTION version_currency;
DROP TABLE exchange_rates;
ALTER TABLE frozen_figures DROP currency;
ALTER TABLE consolidations DROP currency;
