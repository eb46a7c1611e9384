DROP INDEX stored_files_copies;
ALTER TABLE wb_report_files DROP COLUMN sha256;
ALTER TABLE wb_import_files DROP COLUMN sha256;
