-- A waiver is for one document, one entity, or a pair of entities in the order of their ids.
ALTER TABLE waivers
  ALTER document_id DROP NOT NULL,
  ADD legal_entity_ids uuid[] NOT NULL DEFAULT '{}',
  ADD CONSTRAINT waivers_have_one_subject CHECK (
    CASE WHEN document_id IS NULL THEN cardinality(legal_entity_ids) IN (1, 2) ELSE legal_entity_ids = '{}' END);
CREATE UNIQUE INDEX waivers_once_for_entities ON waivers (version_id, legal_entity_ids, code) WHERE document_id IS NULL;

-- An entity with no row has not been asked, or has not answered.
CREATE TABLE wb_channels (
  legal_entity_id uuid PRIMARY KEY REFERENCES legal_entities ON DELETE CASCADE,
  is_only_channel boolean NOT NULL
);

UPDATE wb_rules SET rules = (
  SELECT coalesce(jsonb_agg('{"buyouts": "include"}' || rule ORDER BY position), '[]')
  FROM jsonb_array_elements(rules) WITH ORDINALITY AS stored (rule, position));
