-- For down steps. PostgreSQL cannot drop a value from an enum, so the type is made again without these.
CREATE FUNCTION drop_audit_actions(VARIADIC dropped text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  kept text := (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum
                WHERE enumtypid = to_regtype('audit_action') AND enumlabel <> ALL(dropped));
  logged text;
BEGIN
  LOCK TABLE audit_events;
  logged := (SELECT string_agg(DISTINCT action::text, ', ') FROM audit_events WHERE action::text = ANY(dropped));
  IF logged IS NOT NULL THEN
    RAISE EXCEPTION 'the audit log has % events, which undoing this step would destroy', logged;
  END IF;
  ALTER TYPE audit_action RENAME TO former_audit_action;
  EXECUTE format('CREATE TYPE audit_action AS ENUM (%s)', kept);
  ALTER TABLE audit_events ALTER COLUMN action TYPE audit_action USING action::text::audit_action;
  DROP TYPE former_audit_action;
END
$$;

ALTER TYPE audit_action ADD VALUE 'WB_REPORT_LIST_DELETE' AFTER 'WB_REPORT_FILE_DELETE';
ALTER TYPE audit_action ADD VALUE 'WB_REPORT_COLUMN_SET' AFTER 'WB_REPORT_LIST_DELETE';
ALTER TYPE audit_action ADD VALUE 'WB_EMPTY_WEEKS_CONFIRM' AFTER 'WB_REPORT_COLUMN_SET';
ALTER TYPE audit_action ADD VALUE 'WB_EMPTY_WEEKS_WITHDRAW' AFTER 'WB_EMPTY_WEEKS_CONFIRM';

-- Wildberries' own list of reports, from the API or from the portal's file.
CREATE TABLE wb_listed_reports (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  report_id bigint NOT NULL,
  source text NOT NULL CHECK (source IN ('api', 'file')),
  report_type integer,
  week date NOT NULL CHECK (extract(isodow FROM week) = 1),
  date_from date NOT NULL,
  date_to date NOT NULL,
  currency text,
  totals jsonb NOT NULL,
  listed_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  UNIQUE (account_id, report_id)
);

-- A user has confirmed that the week's days without a report had no sales.
CREATE TABLE wb_empty_weeks (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  week date NOT NULL CHECK (extract(isodow FROM week) = 1),
  confirmed_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (account_id, week)
);

-- What a user has said of a portal file's column whose header Svod does not know.
CREATE TABLE wb_column_choices (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  header text NOT NULL,
  meaning text NOT NULL,
  PRIMARY KEY (account_id, header)
);

ALTER TABLE wb_imports
  ADD outcomes jsonb NOT NULL DEFAULT '[]',
  ADD gaps jsonb NOT NULL DEFAULT '[]',
  ADD replaces jsonb;

ALTER TABLE wb_lines
  -- As a file gives it, so that the line can be placed again when the report's dates become known.
  ADD sale_day date,
  -- A file's amounts under unknown headers, by header.
  ADD unknown_amounts jsonb,
  -- Taken for a former issue of its report, and not counted.
  ADD is_set_aside boolean NOT NULL DEFAULT false;

-- A report has its row from its first line on, and its sums once they have been added up.
ALTER TABLE wb_reports
  ALTER lines SET DEFAULT 0, ALTER units_sold SET DEFAULT 0, ALTER units_returned SET DEFAULT 0,
  ALTER sales SET DEFAULT 0, ALTER for_pay SET DEFAULT 0, ALTER logistics SET DEFAULT 0, ALTER storage SET DEFAULT 0,
  ALTER acceptance SET DEFAULT 0, ALTER penalties SET DEFAULT 0, ALTER deductions SET DEFAULT 0,
  ALTER advertising SET DEFAULT 0, ALTER loan_principal SET DEFAULT 0, ALTER other_charges SET DEFAULT 0,
  ALTER compensations SET DEFAULT 0,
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

CREATE INDEX wb_reports_by_number ON wb_reports (report_id);

ALTER TABLE wb_weeks ADD asked_on date;
ALTER TABLE wb_week_repairs ADD asked_on date NOT NULL DEFAULT '2024-01-29';
ALTER TABLE wb_week_repairs ALTER asked_on DROP DEFAULT;

-- A report that was reconciled was listed. Its totals are its sums, but for the differences.
INSERT INTO wb_listed_reports (account_id, report_id, source, report_type, week, date_from, date_to, currency, totals)
SELECT account_id, report_id, 'api', report_type, week, date_from, date_to, currency,
  jsonb_build_object(
    'sales', round(sales, 2)::text, 'for_pay', round(for_pay, 2)::text, 'logistics', round(logistics, 2)::text,
    'storage', round(storage, 2)::text, 'acceptance', round(acceptance, 2)::text, 'penalties', round(penalties, 2)::text,
    'deductions', round(deductions, 2)::text, 'payout', round(payout, 2)::text,
    'other_charges', (
      SELECT coalesce(round(sum(additional_payment), 2) + round(sum(cashback_amount), 2)
        + round(sum(cashback_commission_change), 2) + round(sum(payment_schedule), 2), 0.00)::text
      FROM wb_lines line
      WHERE line.account_id = report.account_id AND line.report_id = report.report_id AND file_report IS NULL
        AND rr_date BETWEEN least(week, first_day) AND greatest(week + 6, last_day))
  ) || (
    SELECT coalesce(jsonb_object_agg(difference ->> 'figure', difference -> 'wildberries'), '{}')
    FROM jsonb_array_elements(differences) AS difference
  )
FROM wb_reports report LEFT JOIN wb_weeks USING (account_id, week)
WHERE source = 'api' AND reconciliation <> 'unavailable';
DELETE FROM wb_reports WHERE lines = 0;

-- The reports of imports that never closed had no row.
INSERT INTO wb_reports (account_id, source, report_id, report_type, week, date_from, date_to, currency)
SELECT account_id, 'api', report_id, min(report_type), date_trunc('week', min(report_from))::date, min(report_from),
       max(report_to), min(currency)
FROM wb_lines WHERE file_report IS NULL GROUP BY account_id, report_id
ON CONFLICT (account_id, source, report_id) DO NOTHING;

UPDATE wb_reports report
SET is_open = status = 'partial' OR lines = 0, arrived_at = coalesce(brought_whole_at, now())
FROM wb_weeks known WHERE source = 'api' AND (known.account_id, known.week) = (report.account_id, report.week);

UPDATE wb_weeks known SET asked_on = (
  SELECT max((coalesce(started_at, created_at) AT TIME ZONE 'Europe/Moscow')::date) FROM wb_imports
  WHERE account_id = known.account_id AND kind = 'report' AND source = 'api' AND status = 'succeeded'
    AND known.week BETWEEN date_from AND date_to);

-- Every file of a week counted, and goes on counting.
UPDATE wb_reports SET dated_by = 'guess', is_added = true, arrived_at = now() WHERE source = 'file';

-- Every file was taken for a whole week. A daily one ends its number with its day.
UPDATE wb_reports report SET is_daily = true, dated_by = 'wildberries', date_from = day, date_to = day
FROM (SELECT id, week + generate_series(0, 6) AS day FROM wb_reports) days
WHERE days.id = report.id AND source = 'file' AND report_id::text LIKE '____%' || to_char(day, 'YYYYMMDD');

-- Half of a week that is split at a month's end has storage on its own side only.
UPDATE wb_reports report
SET dated_by = 'storage',
    date_from = greatest(week, date_trunc('month', first_day)::date),
    date_to = least(week + 6, (date_trunc('month', last_day) + interval '1 month')::date - 1)
FROM (
  SELECT file_report, min(rr_date) AS first_day, max(rr_date) AS last_day FROM wb_lines
  WHERE file_report IS NOT NULL AND seller_oper_name IN ('Хранение', 'хранение', 'ХРАНЕНИЕ') GROUP BY file_report
) charged
WHERE charged.file_report = report.id AND NOT is_daily;

UPDATE wb_lines line
SET sale_day = rr_date, report_from = date_from, report_to = date_to, rr_date = least(greatest(rr_date, date_from), date_to)
FROM wb_reports report WHERE report.id = line.file_report AND date_to - date_from < 6;

-- Loyalty points under their new header were read as zero. Their lines still name them.
UPDATE wb_reports SET has_unread_amounts = true WHERE id IN (
  SELECT file_report FROM wb_lines WHERE file_report IS NOT NULL GROUP BY file_report
  HAVING bool_or(seller_oper_name LIKE 'Сумма баллов%') AND NOT bool_or(cashback_amount <> 0));

-- A weekly report stands for the daily ones of its days, and a weekly file for the API's unfinished reports.
UPDATE wb_reports report SET is_counted = false
WHERE (is_daily OR source = 'api') AND EXISTS (
  SELECT FROM wb_reports other
  WHERE (other.account_id, other.week) = (report.account_id, report.week) AND NOT other.is_daily
    AND other.date_from <= report.date_to AND report.date_from <= other.date_to
    AND (other.source = 'file' OR report.is_daily));

-- Loyalty points and fees on a return were added, and are now subtracted.
UPDATE wb_reports report
SET other_charge_parts = parts, other_charges = (SELECT sum(part) FROM unnest(parts) AS part)
FROM (
  SELECT account_id, file_report, CASE WHEN file_report IS NULL THEN report_id END AS number,
    ARRAY[sum(additional_payment), sum(sign * cashback_amount), sum(sign * cashback_commission_change), sum(payment_schedule)] AS parts
  FROM wb_lines, LATERAL (SELECT CASE doc_type_name WHEN 'Возврат' THEN -1 ELSE 1 END AS sign) signed
  GROUP BY 1, 2, 3
) summed
WHERE summed.account_id = report.account_id
  AND coalesce(summed.file_report::text, summed.number::text) = CASE source WHEN 'file' THEN id::text ELSE report_id::text END;

UPDATE wb_reports report SET (differences, reconciliation) = (
  SELECT coalesce(jsonb_agg(jsonb_build_object(
           'figure', figure, 'lines', round(amount, 2)::text, 'wildberries', totals ->> figure,
           'difference', (round(amount, 2) - (totals ->> figure)::numeric)::text) ORDER BY place), '[]'),
         CASE count(*) WHEN 0 THEN 'matched' ELSE 'mismatched' END
  FROM unnest(
    ARRAY['sales', 'for_pay', 'logistics', 'storage', 'acceptance', 'penalties', 'deductions', 'other_charges', 'payout'],
    ARRAY[sales, for_pay, logistics, storage, acceptance, penalties, deductions,
          (SELECT sum(round(part, 2)) FROM unnest(other_charge_parts) AS part), payout]
  ) WITH ORDINALITY AS ours (figure, amount, place)
  WHERE round(amount, 2) <> (totals ->> figure)::numeric)
FROM wb_listed_reports listing
WHERE (listing.account_id, listing.report_id) = (report.account_id, report.report_id) AND NOT is_open;

-- A reissue that did not add up counted beside the report that it replaces. The next import's list settles which stays.
UPDATE wb_reports report SET is_counted = false
WHERE source = 'api' AND EXISTS (
  SELECT FROM wb_reports later JOIN wb_weeks USING (account_id, week)
  WHERE later.source = 'api' AND status = 'mismatched' AND later.report_id > report.report_id
    AND (later.account_id, later.report_type, later.date_from, later.date_to, later.currency) =
        (report.account_id, report.report_type, report.date_from, report.date_to, report.currency));

CREATE TEMPORARY TABLE changed_days AS
SELECT account_id, rr_date AS day FROM wb_lines
WHERE doc_type_name = 'Возврат' AND (cashback_amount <> 0 OR cashback_commission_change <> 0)
UNION
SELECT account_id, least(week, first_day) + generate_series(0, greatest(week + 6, last_day) - least(week, first_day))
FROM wb_reports LEFT JOIN wb_weeks USING (account_id, week)
WHERE NOT is_counted OR (source = 'file' AND date_to - date_from < 6);

DELETE FROM wb_article_days WHERE (account_id, day) IN (TABLE changed_days);
INSERT INTO wb_article_days (account_id, day, nm_id, lines, units_sold, units_returned, sales, for_pay, logistics, storage,
                             acceptance, penalties, deductions, advertising, loan_principal, other_charges, compensations)
SELECT account_id, rr_date, nm_id, count(*),
  coalesce(sum(quantity) FILTER (WHERE seller_oper_name = 'Продажа'), 0),
  coalesce(sum(quantity) FILTER (WHERE seller_oper_name = 'Возврат'), 0),
  sum(sign * retail_amount), sum(sign * for_pay), sum(delivery_service), sum(paid_storage), sum(paid_acceptance),
  sum(penalty), sum(deduction),
  coalesce(sum(deduction) FILTER (WHERE deduction_kind = 'advertising'), 0),
  coalesce(sum(deduction) FILTER (WHERE deduction_kind = 'loan_principal'), 0),
  sum(additional_payment + sign * (cashback_amount + cashback_commission_change) + payment_schedule),
  coalesce(sum(sign * for_pay) FILTER (WHERE is_compensation), 0)
FROM wb_lines line, LATERAL (SELECT CASE doc_type_name WHEN 'Возврат' THEN -1 ELSE 1 END AS sign) signed
WHERE (account_id, rr_date) IN (TABLE changed_days)
  AND (account_id, coalesce(file_report::text, report_id::text)) NOT IN (
    SELECT account_id, CASE source WHEN 'file' THEN id::text ELSE report_id::text END FROM wb_reports WHERE NOT is_counted)
GROUP BY account_id, rr_date, nm_id;

DELETE FROM wb_account_days WHERE (account_id, day) IN (TABLE changed_days);
INSERT INTO wb_account_days (account_id, day, lines, units_sold, units_returned, sales, for_pay, logistics, storage,
                             acceptance, penalties, deductions, advertising, loan_principal, other_charges, compensations,
                             cost_of_goods, lacks_cost)
SELECT account_id, day, sum(lines), sum(units_sold), sum(units_returned), sum(sales), sum(for_pay), sum(logistics),
  sum(storage), sum(acceptance), sum(penalties), sum(deductions), sum(advertising), sum(loan_principal),
  sum(other_charges), sum(compensations), sum(cost_of_goods), bool_or(lacks_cost)
FROM wb_costed_article_days WHERE (account_id, day) IN (TABLE changed_days) GROUP BY account_id, day;

DROP TABLE changed_days;
DROP VIEW wb_counted_reports;
ALTER TABLE wb_weeks DROP status, DROP brought_whole_at;
