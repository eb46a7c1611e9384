-- The entity and account are copied from the document, whose header cannot change while a working version has it.
CREATE TABLE version_documents (
  version_id uuid NOT NULL,
  document_id uuid NOT NULL REFERENCES documents,
  legal_entity_id uuid NOT NULL,
  account_code text,
  PRIMARY KEY (document_id, version_id),
  FOREIGN KEY (version_id, legal_entity_id) REFERENCES version_entities,
  UNIQUE NULLS NOT DISTINCT (version_id, legal_entity_id, account_code)
);

CREATE FUNCTION refuse_change_of_final_version() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM versions WHERE id IN (OLD.version_id, NEW.version_id) AND NOT is_working) THEN
    RAISE EXCEPTION '% on % is not allowed: the version is final', TG_OP, TG_TABLE_NAME;
  END IF;
  RETURN NULL;
END
$$;

CREATE TRIGGER final_perimeters_are_history AFTER INSERT OR UPDATE OR DELETE ON version_entities
  FOR EACH ROW EXECUTE FUNCTION refuse_change_of_final_version();
CREATE TRIGGER final_bindings_are_history AFTER INSERT OR UPDATE OR DELETE ON version_documents
  FOR EACH ROW EXECUTE FUNCTION refuse_change_of_final_version();

CREATE UNIQUE INDEX documents_account_key
  ON documents (file_id, osv_account_code, period_key(period_year, period_quarter, is_cumulative)) NULLS NOT DISTINCT
  WHERE osv_account_code IS NOT NULL AND status IN ('RECOGNIZED', 'CONFIRMED');
