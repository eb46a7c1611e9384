-- Equal for periods that cover the same days, so the cumulative flag of a first quarter is left out. Null for no period.
CREATE FUNCTION period_key(year integer, quarter text, is_cumulative boolean) RETURNS text
  LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN year::text || quarter || CASE WHEN is_cumulative AND quarter <> 'Q1' THEN 'C' ELSE '' END;

CREATE TABLE consolidations (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  name text NOT NULL,
  period_year integer NOT NULL CHECK (period_year BETWEEN 2000 AND 2100),
  period_quarter text NOT NULL CHECK (period_quarter IN ('Q1', 'Q2', 'Q3', 'Q4')),
  is_cumulative boolean NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE versions (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  consolidation_id uuid NOT NULL REFERENCES consolidations,
  number integer NOT NULL CHECK (number > 0),
  status text NOT NULL DEFAULT 'DRAFT' CHECK (status IN ('DRAFT', 'IN_REVIEW', 'VERIFIED', 'CANCELLED')),
  is_working boolean NOT NULL GENERATED ALWAYS AS (status IN ('DRAFT', 'IN_REVIEW')) STORED,
  -- The edit lock. No foreign key: the administrator's token has no row among the users.
  locked_by uuid,
  locked_by_name text,
  locked_until timestamptz,
  created_at timestamptz NOT NULL DEFAULT now(),
  verified_at timestamptz,
  UNIQUE (consolidation_id, number),
  CHECK (num_nulls(locked_by, locked_by_name, locked_until) IN (0, 3))
);

CREATE TRIGGER final_versions_are_history BEFORE UPDATE OR DELETE ON versions
  FOR EACH ROW WHEN (OLD.status IN ('VERIFIED', 'CANCELLED')) EXECUTE FUNCTION refuse_change();

-- A version's perimeter.
CREATE TABLE version_entities (
  version_id uuid NOT NULL REFERENCES versions ON DELETE CASCADE,
  legal_entity_id uuid NOT NULL REFERENCES legal_entities,
  position integer NOT NULL,
  PRIMARY KEY (version_id, legal_entity_id)
);
CREATE INDEX version_entities_entity ON version_entities (legal_entity_id);

CREATE FUNCTION current_version(consolidation uuid) RETURNS uuid LANGUAGE sql STABLE
  RETURN (SELECT id FROM versions WHERE consolidation_id = consolidation AND status = 'VERIFIED'
          ORDER BY number DESC LIMIT 1);
