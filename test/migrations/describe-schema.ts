const OBJECTS = `
  WITH own AS (SELECT oid FROM pg_namespace WHERE nspname = $1),
  relations AS (
    SELECT oid, relname, relkind FROM pg_class
    WHERE relnamespace IN (TABLE own) AND relkind IN ('r', 'p', 'v', 'm') AND relname <> 'schema_migrations'),
  members AS (
    SELECT attrelid AS relation, 1 AS part, to_char(attnum, '000') AS position,
           concat_ws(' ', attname, format_type(atttypid, atttypmod),
                     CASE WHEN attnotnull THEN 'NOT NULL' END,
                     CASE WHEN attidentity <> '' THEN 'IDENTITY' END,
                     CASE WHEN attgenerated <> '' THEN 'GENERATED ' ELSE 'DEFAULT ' END || pg_get_expr(adbin, adrelid, true)
           ) AS line
    FROM pg_attribute LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    WHERE attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT conrelid, 2, conname, 'CONSTRAINT ' || conname || ' ' || pg_get_constraintdef(oid, true)
    FROM pg_constraint WHERE contype <> 'n' AND conrelid IN (SELECT oid FROM relations)
    UNION ALL
    SELECT indrelid, 3, indexrelid::regclass::text, pg_get_indexdef(indexrelid, 0, true)
    FROM pg_index WHERE indrelid IN (SELECT oid FROM relations)
      AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype IN ('p', 'u', 'x'))
    UNION ALL
    SELECT tgrelid, 4, tgname, pg_get_triggerdef(oid, true)
    FROM pg_trigger WHERE NOT tgisinternal AND tgrelid IN (SELECT oid FROM relations)
    UNION ALL
    SELECT oid, 5, '', 'AS' || pg_get_viewdef(oid, true) FROM relations WHERE relkind IN ('v', 'm'))
  SELECT description FROM (
    SELECT 1 AS part, typname::text AS name,
           'ENUM ' || typname || string_agg(E'\\n  ' || enumlabel, '' ORDER BY enumsortorder) AS description
    FROM pg_type JOIN pg_enum ON enumtypid = pg_type.oid WHERE typnamespace IN (TABLE own) GROUP BY typname
    UNION ALL
    SELECT 2, relname, CASE WHEN relkind IN ('v', 'm') THEN 'VIEW ' ELSE 'TABLE ' END || relname
                       || string_agg(E'\\n  ' || line, '' ORDER BY part, position COLLATE "C")
    FROM relations JOIN members ON relation = oid GROUP BY relname, relkind
    UNION ALL
    SELECT 3, oid::regprocedure::text, rtrim(pg_get_functiondef(oid), E'\\n')
    FROM pg_proc WHERE pronamespace IN (TABLE own) AND prokind <> 'a'
  ) objects ORDER BY part, name COLLATE "C"`

/** A schema's enums, tables, views and functions as text that does not depend on the schema's name. */
export const describeSchema = async (sql, schema: string): Promise<string> => {
  const objects = await sql(OBJECTS, schema)
  return objects
    .map(({ description }) => `${description}\n`)
    .join("\n")
    .replaceAll(new RegExp(`"?${schema}"?\\.`, "gu"), "")
}
