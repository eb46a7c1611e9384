-- Null for a file whose import was queued by release 0.1.
ALTER TABLE wb_import_files ADD COLUMN sha256 text CHECK (sha256 ~ '^[0-9a-f]{64}$');
ALTER TABLE wb_report_files ADD COLUMN sha256 text CHECK (sha256 ~ '^[0-9a-f]{64}$');

-- Every upload looks for earlier copies of its bytes, to repair them.
CREATE INDEX stored_files_copies ON stored_files (sha256);
CREATE INDEX wb_report_files_copies ON wb_report_files (sha256);
