SELECT refuse_unless_empty('stored_files');

DROP TABLE document_lines, documents, inbox, outbox, recognition_jobs, stored_files, unclaimed_objects;
