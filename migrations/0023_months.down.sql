LOCK TABLE documents, consolidations;

DO $$
BEGIN
  IF EXISTS (SELECT FROM consolidations WHERE period_quarter IS NULL) THEN
    RAISE EXCEPTION 'some consolidations are for months that are no quarter, and undoing this step would destroy their period';
  END IF;
  -- Months that are only those printed in the file come back with the step.
  IF EXISTS (
    SELECT FROM documents d WHERE period_quarter IS NULL AND (
      (date_from IS NULL AND original_values ? 'date_from')
      OR date_from IS NOT NULL AND (
        status = 'CONFIRMED' OR (date_from, date_to) IS DISTINCT FROM (period_from, period_to)
        OR EXISTS (SELECT FROM version_documents WHERE document_id = d.id)))
  ) OR EXISTS (
    SELECT FROM documents
    WHERE period_quarter IS NULL AND osv_account_code IS NOT NULL AND status IN ('RECOGNIZED', 'CONFIRMED')
    GROUP BY file_id, osv_account_code HAVING count(*) > 1
  ) THEN
    RAISE EXCEPTION 'some documents depend on the months in their header, which undoing this step would destroy';
  END IF;
END
$$;

UPDATE documents SET original_values = original_values - 'date_from' - 'date_to' WHERE original_values ? 'date_from';

CREATE OR REPLACE FUNCTION previous_version(version uuid) RETURNS uuid LANGUAGE sql STABLE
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

CREATE FUNCTION period_key(year integer, quarter text, is_cumulative boolean) RETURNS text
  LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN year::text || quarter || CASE WHEN is_cumulative AND quarter <> 'Q1' THEN 'C' ELSE '' END;

-- The indexes and constraints on these columns go with them.
ALTER TABLE documents DROP date_from, DROP date_to;
ALTER TABLE documents
  ADD CONSTRAINT documents_whole_period CHECK (num_nulls(period_year, period_quarter, is_cumulative) IN (0, 3)),
  ADD CONSTRAINT documents_confirmed_header
    CHECK (status <> 'CONFIRMED' OR (period_year IS NOT NULL AND (kind = 'COMPANY' OR osv_account_code IS NOT NULL)));
CREATE INDEX documents_place ON documents (legal_entity_id, period_year, period_quarter);
CREATE UNIQUE INDEX documents_account_key
  ON documents (file_id, osv_account_code, period_key(period_year, period_quarter, is_cumulative)) NULLS NOT DISTINCT
  WHERE osv_account_code IS NOT NULL AND status IN ('RECOGNIZED', 'CONFIRMED');

ALTER TABLE consolidations
  DROP date_from,
  DROP date_to,
  ALTER period_year SET NOT NULL,
  ALTER period_quarter SET NOT NULL,
  ALTER is_cumulative SET NOT NULL;
DROP FUNCTION is_period, quarter_of_months, months_in, is_whole_months;
