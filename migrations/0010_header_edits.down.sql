LOCK TABLE documents;

DO $$
BEGIN
  IF EXISTS (SELECT FROM documents WHERE is_modified) THEN
    RAISE EXCEPTION 'some documents have an edited header, whose original values undoing this step would destroy';
  END IF;
END
$$;

ALTER TABLE documents DROP COLUMN is_modified, DROP COLUMN original_values, DROP COLUMN modified_by, DROP COLUMN modified_at;
