SELECT refuse_unless_empty('consolidations');

DROP FUNCTION current_version;
DROP TABLE version_entities, versions, consolidations;
DROP FUNCTION period_key;
