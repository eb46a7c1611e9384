-- A period is its days: whole months of one year. Year, quarter and flag name it where it is a quarter, and only there.
CREATE FUNCTION is_whole_months(date_from date, date_to date) RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN date_from < date_to AND extract(day FROM date_from) = 1 AND extract(day FROM date_to + 1) = 1
     AND extract(year FROM date_from) = extract(year FROM date_to) AND extract(year FROM date_to) BETWEEN 2000 AND 2100;

CREATE FUNCTION months_in(date_from date, date_to date) RETURNS integer LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN extract(month FROM date_to) - extract(month FROM date_from) + 1;

CREATE FUNCTION quarter_of_months(date_from date, date_to date) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN CASE WHEN extract(month FROM date_to) % 3 = 0 AND extract(month FROM date_from) IN (1, extract(month FROM date_to) - 2)
              THEN 'Q' || extract(quarter FROM date_to)::text END;

CREATE FUNCTION is_period(year integer, quarter text, is_cumulative boolean, date_from date, date_to date)
  RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN coalesce(
    is_whole_months(date_from, date_to) AND quarter IS NOT DISTINCT FROM quarter_of_months(date_from, date_to)
      AND CASE WHEN quarter IS NULL THEN year IS NULL AND is_cumulative IS NULL
               ELSE year = extract(year FROM date_to)
                AND is_cumulative IS NOT NULL
                AND (quarter = 'Q1' OR is_cumulative = (extract(month FROM date_from) = 1)) END,
    false);

ALTER TABLE consolidations ADD date_from date, ADD date_to date;
ALTER TABLE documents ADD date_from date, ADD date_to date;

UPDATE consolidations SET
  date_from = make_date(period_year, CASE WHEN is_cumulative THEN 1 ELSE right(period_quarter, 1)::integer * 3 - 2 END, 1),
  date_to = make_date(period_year, right(period_quarter, 1)::integer * 3, 1) + interval '1 month' - interval '1 day';
UPDATE documents SET
  date_from = make_date(period_year, CASE WHEN is_cumulative THEN 1 ELSE right(period_quarter, 1)::integer * 3 - 2 END, 1),
  date_to = make_date(period_year, right(period_quarter, 1)::integer * 3, 1) + interval '1 month' - interval '1 day'
WHERE period_year IS NOT NULL;

DROP INDEX documents_account_key, documents_place;

-- A report for whole months was stored with an empty header. It gets the header that recognition gives it today, unless
-- a person has emptied it, or has given that account and period to another report of the file.
CREATE TEMPORARY TABLE printed_periods AS
  SELECT id, period_from AS date_from, period_to AS date_to, quarter AS period_quarter,
         CASE WHEN quarter IS NOT NULL THEN extract(year FROM period_to)::integer END AS period_year,
         CASE WHEN quarter IS NOT NULL THEN extract(month FROM period_from) = 1 END AS is_cumulative
  FROM documents d, quarter_of_months(period_from, period_to) quarter
  WHERE is_whole_months(period_from, period_to)
    AND CASE WHEN original_values IS NULL THEN period_year IS NULL ELSE original_values ->> 'period_year' IS NULL END
    AND NOT EXISTS (
      SELECT FROM documents other
      WHERE other.file_id = d.file_id AND other.id <> d.id AND other.osv_account_code = d.osv_account_code
        AND other.date_from = d.period_from AND other.date_to = d.period_to);

UPDATE documents d
SET (period_year, period_quarter, is_cumulative, date_from, date_to)
  = (p.period_year, p.period_quarter, p.is_cumulative, p.date_from, p.date_to)
FROM printed_periods p WHERE p.id = d.id AND d.date_from IS NULL;

UPDATE documents d SET original_values = original_values || jsonb_build_object('date_from', p.date_from, 'date_to', p.date_to)
FROM printed_periods p WHERE p.id = d.id AND original_values IS NOT NULL AND p.period_quarter IS NULL;

UPDATE documents d SET original_values = original_values || (to_jsonb(p) - ARRAY['id', 'date_from', 'date_to'])
FROM printed_periods p WHERE p.id = d.id AND original_values IS NOT NULL AND p.period_quarter IS NOT NULL;

UPDATE documents d
SET is_modified = NOT to_jsonb(d) @> original_values
FROM printed_periods p WHERE p.id = d.id AND original_values IS NOT NULL;

DROP TABLE printed_periods;

ALTER TABLE consolidations
  ALTER date_from SET NOT NULL,
  ALTER date_to SET NOT NULL,
  ALTER period_year DROP NOT NULL,
  ALTER period_quarter DROP NOT NULL,
  ALTER is_cumulative DROP NOT NULL,
  ADD CONSTRAINT consolidations_period CHECK (is_period(period_year, period_quarter, is_cumulative, date_from, date_to));

ALTER TABLE documents
  DROP CONSTRAINT documents_whole_period,
  ADD CONSTRAINT documents_whole_period CHECK (
    num_nonnulls(period_year, period_quarter, is_cumulative, date_from, date_to) = 0
    OR is_period(period_year, period_quarter, is_cumulative, date_from, date_to)),
  DROP CONSTRAINT documents_confirmed_header,
  ADD CONSTRAINT documents_confirmed_header
    CHECK (status <> 'CONFIRMED' OR (date_from IS NOT NULL AND (kind = 'COMPANY' OR osv_account_code IS NOT NULL)));

CREATE INDEX documents_place ON documents (legal_entity_id, date_to);
CREATE UNIQUE INDEX documents_account_key ON documents (file_id, osv_account_code, date_from, date_to) NULLS NOT DISTINCT
  WHERE osv_account_code IS NOT NULL AND status IN ('RECOGNIZED', 'CONFIRMED');
DROP FUNCTION period_key;

-- The default is the current version that ends the day before and has the most entities in common. Among equals it is
-- the one with the fewest others, then the nearest in length, then the shorter, then the one verified last.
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
