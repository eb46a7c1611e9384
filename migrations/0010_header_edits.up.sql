ALTER TABLE documents
  ADD COLUMN is_modified boolean NOT NULL DEFAULT false,
  ADD COLUMN original_values jsonb,
  ADD COLUMN modified_by uuid,
  ADD COLUMN modified_at timestamptz;
