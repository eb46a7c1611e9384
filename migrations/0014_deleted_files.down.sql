LOCK TABLE audit_events, stored_files, documents;

SELECT drop_audit_actions('FILE_DELETE');

DO $$
BEGIN
  IF EXISTS (SELECT FROM stored_files WHERE legal_entity_id NOT IN (SELECT id FROM legal_entities)
             UNION ALL
             SELECT FROM stored_files WHERE consolidation_id IS NOT NULL
               AND consolidation_id NOT IN (SELECT id FROM consolidations)) THEN
    RAISE EXCEPTION 'some deleted files have outlived their entity or consolidation, and cannot be kept without this step';
  END IF;
END
$$;

DROP VIEW deleted_objects;
DROP INDEX stored_files_deleted, documents_deleted;

-- With no event, these are the files that the up step deleted. It also finds each successor again, in the audit log.
UPDATE stored_files SET status = 'RECOGNIZED' WHERE status = 'DELETED';

ALTER TABLE documents
  DROP replaced_by,
  ADD FOREIGN KEY (legal_entity_id) REFERENCES legal_entities;

ALTER TABLE stored_files
  DROP live_legal_entity_id,
  DROP live_consolidation_id,
  ADD FOREIGN KEY (legal_entity_id) REFERENCES legal_entities,
  ADD FOREIGN KEY (consolidation_id) REFERENCES consolidations,
  DROP CONSTRAINT stored_files_status_check,
  ADD CONSTRAINT stored_files_status_check
    CHECK (status IN ('UPLOADED', 'PROCESSING', 'RECOGNIZED', 'ERROR', 'REPLACED'));
