-- The results of a verified version. Each is one JSON text in UTF-8, cut into parts so that no row grows with the
-- group. `format` says how the text is read. A release adds formats and never changes one.
CREATE TABLE frozen_parts (
  version_id uuid NOT NULL REFERENCES frozen_figures,
  result text NOT NULL,
  position integer NOT NULL CHECK (position >= 0),
  format integer NOT NULL CHECK (format >= 1),
  content bytea NOT NULL CHECK (length(content) BETWEEN 1 AND 262144),
  PRIMARY KEY (version_id, result, position)
);

CREATE TRIGGER frozen_parts_are_history BEFORE UPDATE OR DELETE OR TRUNCATE ON frozen_parts
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Materialized, so that a text is converted once and not for each of its parts.
WITH results AS MATERIALIZED (
  SELECT version_id, result, convert_to(content::text, 'UTF8') AS bytes
  FROM frozen_figures, LATERAL (VALUES
    ('trial_balance', trial_balance), ('pairs', pairs), ('eliminations', eliminations),
    ('wb_comparison', reconciliation), ('readiness', readiness)) stored (result, content))
INSERT INTO frozen_parts (version_id, result, position, format, content)
SELECT version_id, result, start / 262144, 1, substr(bytes, start + 1, 262144)
FROM results, generate_series(0, length(bytes) - 1, 262144) start;

ALTER TABLE frozen_figures DROP trial_balance, DROP pairs, DROP eliminations, DROP reconciliation, DROP readiness;

-- It is only ever locked. Unlike an advisory lock, LOCK TABLE can be waited for before a transaction's snapshot begins.
CREATE VIEW bindings_lock AS SELECT;
