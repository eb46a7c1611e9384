SELECT refuse_unless_empty('wb_channels');

DO $$
BEGIN
  IF EXISTS (SELECT FROM waivers WHERE document_id IS NULL OR code = 'OTHER_PERIOD_BOUND') THEN
    RAISE EXCEPTION 'there are waivers of new kinds, which undoing this step would make unreadable';
  END IF;
END
$$;

-- Rules keep their `buyouts`, which the release before ignores.
DROP TABLE wb_channels;
DROP INDEX waivers_once_for_entities;
ALTER TABLE waivers DROP CONSTRAINT waivers_have_one_subject, DROP legal_entity_ids, ALTER document_id SET NOT NULL;
