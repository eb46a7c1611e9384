-- The documents that were last left out of a version of the consolidation, and that its new versions do not take.
CREATE TABLE left_out_documents (
  consolidation_id uuid NOT NULL REFERENCES consolidations ON DELETE CASCADE,
  document_id uuid NOT NULL REFERENCES documents,
  PRIMARY KEY (document_id, consolidation_id)
);

INSERT INTO left_out_documents
SELECT DISTINCT v.consolidation_id, d.id
FROM audit_events event
JOIN versions v ON v.id = event.object_id
JOIN documents d ON d.id::text = event.before_value ->> 'document_id'
WHERE event.action = 'DOCUMENT_UNBIND' AND d.status = 'CONFIRMED' AND NOT EXISTS (
  SELECT FROM version_documents JOIN versions later ON later.id = version_id
  WHERE document_id = d.id AND later.consolidation_id = v.consolidation_id AND later.number >= v.number);

-- Both lists hold {id, name}. The perimeter's names are in the trial balance too, which is too large to open for them.
ALTER TABLE frozen_figures
  ADD figures_revision text,
  ADD consolidation_name text,
  ADD entities jsonb,
  ADD dropped_entities jsonb;

ALTER TABLE frozen_figures DISABLE TRIGGER frozen_figures_are_history;

-- The first renaming after a version was verified tells what its consolidation was called until then.
UPDATE frozen_figures SET
  figures_revision = md5(version_id::text),
  consolidation_name = coalesce(
    (SELECT before_value ->> 'name' FROM audit_events
     WHERE object_id = c.id AND action = 'CONSOLIDATION_UPDATE' AND before_value ? 'name' AND at > v.verified_at
     ORDER BY seq LIMIT 1),
    c.name),
  entities = (
    SELECT jsonb_agg(jsonb_build_object('id', member ->> 'id', 'name', member ->> 'name'))
    FROM json_array_elements(trial_balance -> 'perimeter') member)
FROM versions v JOIN consolidations c ON c.id = v.consolidation_id
WHERE v.id = version_id;

UPDATE frozen_figures own SET dropped_entities = (
  SELECT coalesce(jsonb_agg(entity), '[]')
  FROM jsonb_array_elements((
    SELECT entities FROM frozen_figures JOIN versions earlier ON earlier.id = version_id
    WHERE earlier.consolidation_id = v.consolidation_id AND earlier.verified_at < v.verified_at
    ORDER BY earlier.number DESC LIMIT 1)) entity
  WHERE NOT own.entities @> jsonb_build_array(entity - 'name'))
FROM versions v WHERE v.id = own.version_id;

ALTER TABLE frozen_figures ENABLE TRIGGER frozen_figures_are_history;

ALTER TABLE frozen_figures
  ALTER figures_revision SET NOT NULL,
  ALTER consolidation_name SET NOT NULL,
  ALTER entities SET NOT NULL,
  ALTER dropped_entities SET NOT NULL;
