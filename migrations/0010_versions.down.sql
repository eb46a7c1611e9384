SELECT refuse_unless_empty('consolidations');

DROP TABLE version_entities, versions, consolidations;
DROP FUNCTION period_key;
