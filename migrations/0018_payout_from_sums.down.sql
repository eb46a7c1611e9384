-- Backups rely on the order of columns. So those that followed the payout are dropped, added after it and filled again.
LOCK TABLE wb_reports;
CREATE TEMPORARY TABLE kept_reports AS TABLE wb_reports;
DELETE FROM wb_reports;

ALTER TABLE wb_reports
  DROP reconciliation, DROP differences, DROP fingerprint, DROP workbook_fingerprints, DROP other_charge_parts,
  DROP dated_by, DROP arrived_at, DROP is_daily, DROP is_added, DROP is_open, DROP is_counted, DROP is_ambiguous,
  DROP lacking_columns, DROP unknown_columns, DROP has_unread_amounts;

ALTER TABLE wb_reports
  ADD payout numeric NOT NULL GENERATED ALWAYS AS
    (for_pay - logistics - storage - acceptance - penalties - deductions - other_charges) STORED,
  ADD reconciliation text NOT NULL DEFAULT 'unavailable' CHECK (reconciliation IN ('matched', 'mismatched', 'unavailable')),
  ADD differences jsonb NOT NULL DEFAULT '[]',
  ADD fingerprint text,
  ADD workbook_fingerprints text[] NOT NULL DEFAULT '{}',
  ADD other_charge_parts numeric[] NOT NULL DEFAULT '{}',
  ADD dated_by text NOT NULL DEFAULT 'wildberries' CHECK (dated_by IN ('guess', 'week', 'storage', 'request', 'wildberries')),
  ADD arrived_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  ADD is_daily boolean NOT NULL DEFAULT false,
  ADD is_added boolean NOT NULL DEFAULT false,
  ADD is_open boolean NOT NULL DEFAULT false,
  ADD is_counted boolean NOT NULL DEFAULT true,
  ADD is_ambiguous boolean NOT NULL DEFAULT false,
  ADD lacking_columns text[] NOT NULL DEFAULT '{}',
  ADD unknown_columns jsonb NOT NULL DEFAULT '[]',
  ADD has_unread_amounts boolean NOT NULL DEFAULT false;
CREATE UNIQUE INDEX wb_reports_distinct_lines ON wb_reports (account_id, fingerprint) WHERE fingerprint IS NOT NULL;

DO $$
DECLARE
  names text := (SELECT string_agg(quote_ident(attname), ', ') FROM pg_attribute
                 WHERE attrelid = 'kept_reports'::regclass AND attnum > 0);
BEGIN
  EXECUTE format('INSERT INTO wb_reports (%1$s) SELECT %1$s FROM kept_reports', names);
END
$$;
DROP TABLE kept_reports;
