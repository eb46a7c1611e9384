SELECT refuse_unless_empty('left_out_documents');

-- The release before could not read such a waiver, nor the verified version that lists it.
DO $$
BEGIN
  IF EXISTS (SELECT FROM waivers WHERE code = 'REPLACEMENT_WAITING') THEN
    RAISE EXCEPTION 'there are waivers of REPLACEMENT_WAITING, which undoing this step would make unreadable';
  END IF;
END
$$;

DROP TABLE left_out_documents;

-- The names stay in the frozen trial balances and in the audit log, from which the up step takes them again.
ALTER TABLE frozen_figures DROP figures_revision, DROP consolidation_name, DROP entities, DROP dropped_entities;
