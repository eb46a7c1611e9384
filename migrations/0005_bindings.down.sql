SELECT refuse_unless_empty('version_documents');

DROP INDEX documents_account_key;
DROP TABLE version_documents;
DROP TRIGGER final_perimeters_are_history ON version_entities;
DROP FUNCTION refuse_change_of_final_version;
