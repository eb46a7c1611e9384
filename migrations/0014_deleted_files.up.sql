ALTER TYPE audit_action ADD VALUE 'FILE_DELETE' AFTER 'FILE_REPROCESS';

-- A deleted file remembers its entity and consolidation, but only a live one keeps them from being deleted.
ALTER TABLE stored_files
  DROP CONSTRAINT stored_files_status_check,
  ADD CONSTRAINT stored_files_status_check
    CHECK (status IN ('UPLOADED', 'PROCESSING', 'RECOGNIZED', 'ERROR', 'REPLACED', 'DELETED')),
  DROP CONSTRAINT stored_files_legal_entity_id_fkey,
  DROP CONSTRAINT stored_files_consolidation_id_fkey,
  ADD live_legal_entity_id uuid REFERENCES legal_entities
    GENERATED ALWAYS AS (CASE WHEN status <> 'DELETED' THEN legal_entity_id END) STORED,
  ADD live_consolidation_id uuid REFERENCES consolidations
    GENERATED ALWAYS AS (CASE WHEN status <> 'DELETED' THEN consolidation_id END) STORED;

-- A live document has a live file, which keeps the entity.
ALTER TABLE documents
  DROP CONSTRAINT documents_legal_entity_id_fkey,
  ADD replaced_by uuid REFERENCES documents;

CREATE INDEX stored_files_deleted ON stored_files (id) WHERE status = 'DELETED';
CREATE INDEX documents_deleted ON documents (id) WHERE status = 'DELETED';

-- The one definition of what is closed to all but administrators. A deleted file has only deleted documents.
CREATE VIEW deleted_objects AS
  SELECT id FROM stored_files WHERE status = 'DELETED'
  UNION ALL
  SELECT id FROM documents WHERE status = 'DELETED';

UPDATE stored_files SET status = 'DELETED'
WHERE id IN (SELECT file_id FROM documents GROUP BY file_id HAVING bool_and(status = 'DELETED'));

UPDATE documents SET replaced_by = successor.id
FROM audit_events event JOIN documents successor ON successor.id::text = event.after_value ->> 'replaced_by'
WHERE event.object_id = documents.id AND event.action::text = 'DOCUMENT_REPLACE';
