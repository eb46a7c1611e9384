SELECT refuse_unless_empty('wb_import_files', 'wb_reports');

ALTER TABLE wb_reports DROP fingerprint, DROP workbook_fingerprints;
DROP TABLE wb_import_files;
ALTER TABLE wb_imports DROP file_name, DROP note;
