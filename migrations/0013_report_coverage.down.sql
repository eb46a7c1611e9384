-- The step before has no way to say which of a week's reports count.
SELECT refuse_unless_empty('wb_reports', 'wb_listed_reports', 'wb_empty_weeks', 'wb_column_choices');

SELECT drop_audit_actions(
  'WB_REPORT_LIST_DELETE', 'WB_REPORT_COLUMN_SET', 'WB_EMPTY_WEEKS_CONFIRM', 'WB_EMPTY_WEEKS_WITHDRAW'
);
DROP FUNCTION drop_audit_actions;

DROP TABLE wb_listed_reports, wb_empty_weeks, wb_column_choices;
ALTER TABLE wb_imports DROP outcomes, DROP gaps, DROP replaces;
DROP INDEX wb_reports_by_number;
ALTER TABLE wb_lines DROP sale_day, DROP unknown_amounts, DROP is_set_aside;
ALTER TABLE wb_week_repairs DROP asked_on;

-- With no reports, every week that was asked for was empty. The columns go back to their places, which backups rely on.
ALTER TABLE wb_weeks
  DROP first_day, DROP last_day, DROP asked_on,
  ADD status text CHECK (status IN ('whole', 'partial', 'mismatched', 'empty')),
  ADD first_day date, ADD last_day date, ADD brought_whole_at timestamptz;
UPDATE wb_weeks SET status = 'empty', first_day = week, last_day = week;
ALTER TABLE wb_weeks ALTER status SET NOT NULL, ALTER first_day SET NOT NULL, ALTER last_day SET NOT NULL;

ALTER TABLE wb_reports
  ALTER lines DROP DEFAULT, ALTER units_sold DROP DEFAULT, ALTER units_returned DROP DEFAULT, ALTER sales DROP DEFAULT,
  ALTER for_pay DROP DEFAULT, ALTER logistics DROP DEFAULT, ALTER storage DROP DEFAULT, ALTER acceptance DROP DEFAULT,
  ALTER penalties DROP DEFAULT, ALTER deductions DROP DEFAULT, ALTER advertising DROP DEFAULT,
  ALTER loan_principal DROP DEFAULT, ALTER other_charges DROP DEFAULT, ALTER compensations DROP DEFAULT,
  DROP other_charge_parts, DROP dated_by, DROP arrived_at, DROP is_daily, DROP is_added, DROP is_open, DROP is_counted,
  DROP is_ambiguous, DROP lacking_columns, DROP unknown_columns, DROP has_unread_amounts;

CREATE VIEW wb_counted_reports AS
SELECT id, account_id, source, report_id, report_type, week, date_from, date_to, currency, lines, units_sold,
       units_returned, sales, for_pay, logistics, storage, acceptance, penalties, deductions, advertising, loan_principal,
       other_charges, compensations, payout, reconciliation, differences
FROM wb_reports report
WHERE report.source = 'file' OR NOT EXISTS (
  SELECT FROM wb_reports file WHERE file.account_id = report.account_id AND file.week = report.week AND file.source = 'file'
);
