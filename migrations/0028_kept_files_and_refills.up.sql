-- The portal files that a report's lines came from. An archive has a row for each of its reports.
CREATE TABLE wb_report_files (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  report uuid NOT NULL REFERENCES wb_reports (id) ON DELETE CASCADE,
  object_key text NOT NULL,
  name text NOT NULL,
  -- Those of the report's workbooks that the file holds.
  workbook_fingerprints text[] NOT NULL,
  uploaded_at timestamptz NOT NULL,
  UNIQUE (report, object_key)
);

-- How many nights have asked again for a week whose lines lack some fields, and when last.
CREATE TABLE wb_week_refills (
  account_id uuid NOT NULL REFERENCES wb_accounts (id) ON DELETE CASCADE,
  week date NOT NULL CHECK (extract(isodow FROM week) = 1),
  nights integer NOT NULL,
  asked_on date NOT NULL,
  PRIMARY KEY (account_id, week)
);
