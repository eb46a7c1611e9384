ALTER TABLE wb_imports
  ADD file_name text,
  -- What became of each of a file's reports.
  ADD note text;

-- An uploaded portal file, until its import succeeds.
CREATE TABLE wb_import_files (
  import_id uuid PRIMARY KEY REFERENCES wb_imports (id) ON DELETE CASCADE,
  object_key text NOT NULL,
  options jsonb NOT NULL
);

-- Of a file's lines, all together and by workbook.
ALTER TABLE wb_reports
  ADD fingerprint text,
  ADD workbook_fingerprints text[] NOT NULL DEFAULT '{}';
CREATE UNIQUE INDEX wb_reports_distinct_lines ON wb_reports (account_id, fingerprint) WHERE fingerprint IS NOT NULL;
