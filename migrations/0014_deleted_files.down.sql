LOCK TABLE audit_events, stored_files, documents;

-- PostgreSQL cannot drop a value from an enum, so the type is made again without it.
DO $$
DECLARE
  kept text := (SELECT string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder) FROM pg_enum
                WHERE enumtypid = 'audit_action'::regtype AND enumlabel <> 'FILE_DELETE');
BEGIN
  IF EXISTS (SELECT FROM audit_events WHERE action::text = 'FILE_DELETE') THEN
    RAISE EXCEPTION 'the audit log has FILE_DELETE events, which undoing this step would destroy';
  END IF;
  IF EXISTS (SELECT FROM stored_files WHERE legal_entity_id NOT IN (SELECT id FROM legal_entities)
             UNION ALL
             SELECT FROM stored_files WHERE consolidation_id IS NOT NULL
               AND consolidation_id NOT IN (SELECT id FROM consolidations)) THEN
    RAISE EXCEPTION 'some deleted files have outlived their entity or consolidation, and cannot be kept without this step';
  END IF;
  ALTER TYPE audit_action RENAME TO former_audit_action;
  EXECUTE format('CREATE TYPE audit_action AS ENUM (%s)', kept);
  ALTER TABLE audit_events ALTER COLUMN action TYPE audit_action USING action::text::audit_action;
  DROP TYPE former_audit_action;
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
