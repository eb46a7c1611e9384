DROP VIEW bindings_lock;

-- A backup lists a row's values by position, so the columns return in their old order: the results before the names.
CREATE TABLE frozen_names AS SELECT * FROM frozen_figures;
ALTER TABLE frozen_figures DROP figures_revision, DROP consolidation_name, DROP entities, DROP dropped_entities;
ALTER TABLE frozen_figures
  ADD trial_balance json, ADD pairs json, ADD eliminations json, ADD reconciliation json, ADD readiness json,
  ADD figures_revision text, ADD consolidation_name text, ADD entities jsonb, ADD dropped_entities jsonb;

CREATE FUNCTION joined_parts(version uuid, name text) RETURNS json LANGUAGE sql
  RETURN (SELECT convert_from(string_agg(content, '' ORDER BY position), 'UTF8')::json
          FROM frozen_parts WHERE version_id = version AND result = name);

ALTER TABLE frozen_figures DISABLE TRIGGER frozen_figures_are_history;
UPDATE frozen_figures own SET
  trial_balance = joined_parts(version_id, 'trial_balance'),
  pairs = joined_parts(version_id, 'pairs'),
  eliminations = joined_parts(version_id, 'eliminations'),
  reconciliation = joined_parts(version_id, 'wb_comparison'),
  readiness = joined_parts(version_id, 'readiness'),
  (figures_revision, consolidation_name, entities, dropped_entities) = (
    SELECT figures_revision, consolidation_name, entities, dropped_entities
    FROM frozen_names WHERE version_id = own.version_id);
ALTER TABLE frozen_figures ENABLE TRIGGER frozen_figures_are_history;
DROP FUNCTION joined_parts;
DROP TABLE frozen_names;

-- The release before reads only the first format, so parts of any other stop this step.
DROP TRIGGER frozen_parts_are_history ON frozen_parts;
DELETE FROM frozen_parts WHERE format = 1;
SELECT refuse_unless_empty('frozen_parts');
DROP TABLE frozen_parts;

ALTER TABLE frozen_figures
  ALTER trial_balance SET NOT NULL,
  ALTER pairs SET NOT NULL,
  ALTER eliminations SET NOT NULL,
  ALTER reconciliation SET NOT NULL,
  ALTER readiness SET NOT NULL,
  ALTER figures_revision SET NOT NULL,
  ALTER consolidation_name SET NOT NULL,
  ALTER entities SET NOT NULL,
  ALTER dropped_entities SET NOT NULL;
