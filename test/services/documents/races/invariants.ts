/** Each query gives the rows that break its rule. They share no SQL with the service. */
export const violations = {
  "a file's current job is its last, and its attempts have no gaps": `
    SELECT f.id FROM stored_files f JOIN recognition_jobs j ON j.file_id = f.id GROUP BY f.id
    HAVING max(attempt) <> count(*) OR max(attempt) FILTER (WHERE j.id = f.current_job_id) IS DISTINCT FROM count(*)`,

  "only a failed job has a successor": `
    SELECT j.id FROM recognition_jobs j JOIN stored_files f ON f.id = j.file_id
    WHERE j.id <> f.current_job_id AND j.status NOT IN ('failed', 'timed_out')`,

  "every job has exactly one event": `
    SELECT j.id FROM recognition_jobs j
    FULL JOIN (SELECT * FROM audit_events WHERE action IN ('FILE_UPLOAD', 'FILE_REPROCESS')) e
      ON e.after_value ->> 'job_id' = j.id::text
    GROUP BY j.id HAVING j.id IS NULL OR count(e.id) <> 1`,

  "a file is REPLACED, with one event, exactly when all its documents are": `
    SELECT f.id FROM stored_files f JOIN documents d ON d.file_id = f.id WHERE f.status <> 'DELETED' GROUP BY f.id
    HAVING bool_and(d.status = 'REPLACED') <> (f.status = 'REPLACED') OR (f.status = 'REPLACED')::integer <>
      (SELECT count(*) FROM audit_events WHERE object_id = f.id AND action = 'FILE_REPLACE')`,

  "a file with documents is DELETED, with one event, exactly when all of them are": `
    SELECT f.id FROM stored_files f JOIN documents d ON d.file_id = f.id GROUP BY f.id
    HAVING bool_and(d.status = 'DELETED') <> (f.status = 'DELETED') OR (f.status = 'DELETED')::integer <>
      (SELECT count(*) FROM audit_events WHERE object_id = f.id AND action = 'FILE_DELETE')`,

  "every working binding belongs to a confirmed document that fits it": `
    SELECT b.* FROM version_documents b
    JOIN versions v ON v.id = b.version_id JOIN consolidations c ON c.id = v.consolidation_id
    JOIN documents d ON d.id = b.document_id JOIN stored_files f ON f.id = d.file_id
    WHERE v.status IN ('DRAFT', 'IN_REVIEW') AND (
      d.status = 'CONFIRMED' AND coalesce(f.consolidation_id, c.id) = c.id
      AND (d.date_from, d.date_to) = (c.date_from, c.date_to)
      AND d.osv_account_code IS NOT DISTINCT FROM b.account_code
      AND d.legal_entity_id IN (SELECT legal_entity_id FROM version_entities WHERE version_id = v.id)) IS NOT TRUE`,

  "a confirmed document is in every working version that it fits, unless someone left it out": `
    SELECT d.id, v.id AS version_id FROM documents d JOIN stored_files f ON f.id = d.file_id
    JOIN consolidations c USING (date_from, date_to)
    JOIN versions v ON v.consolidation_id = c.id
    JOIN version_entities e ON (e.version_id, e.legal_entity_id) = (v.id, d.legal_entity_id)
    WHERE d.status = 'CONFIRMED' AND v.status IN ('DRAFT', 'IN_REVIEW') AND coalesce(f.consolidation_id, c.id) = c.id
      AND NOT EXISTS (SELECT FROM version_documents WHERE (version_id, document_id) = (v.id, d.id))
      AND NOT EXISTS (SELECT FROM audit_events WHERE action = 'DOCUMENT_UNBIND' AND before_value ->> 'document_id' = d.id::text
        AND object_id IN (SELECT id FROM versions WHERE consolidation_id = c.id))`,

  "one document per place is confirmed": `
    WITH confirmed AS (
      SELECT d.*, coalesce(osv_account_code, '') AS account, consolidation_id
      FROM documents d JOIN stored_files f ON f.id = d.file_id WHERE d.status = 'CONFIRMED')
    SELECT a.id FROM confirmed a JOIN confirmed b USING (legal_entity_id, date_from, date_to, account)
    WHERE a.id < b.id AND (a.consolidation_id = b.consolidation_id) IS NOT FALSE`,

  "a deleted file has no open job": `
    SELECT f.id FROM stored_files f JOIN recognition_jobs j ON j.file_id = f.id
    WHERE f.status = 'DELETED' AND j.finished_at IS NULL`,

  "a version has a rate exactly when its last event of rates set one": `
    WITH last AS (
      SELECT DISTINCT ON (object_id) object_id AS version_id, action FROM audit_events
      WHERE action IN ('RATES_SET', 'RATES_DELETE') ORDER BY object_id, seq DESC)
    SELECT version_id FROM last LEFT JOIN exchange_rates r USING (version_id)
    WHERE (action = 'RATES_SET') <> (r.currency IS NOT NULL)`,

  "a next period comes whole, with its first version": `
    SELECT id FROM consolidations c
    WHERE name = 'Next' AND NOT EXISTS (SELECT FROM versions WHERE consolidation_id = c.id)`
}

/**
 * Applies an object's events to the fields of its first state. It throws on an event that changes nothing or starts from
 * another state than the last one left, so a doubled or a missing event shows here or in the result.
 */
export const replay = (first: object, events) =>
  events.reduce((state, { id, before_value, after_value }) => {
    const after = { ...after_value, ...(after_value.confirmation_cleared && { status: "RECOGNIZED" }) }
    const same = (values) => (field: string) => JSON.stringify(values[field]) === JSON.stringify(state[field])
    const fields = Object.keys(state)
    if (!fields.filter((field) => field in before_value).every(same(before_value))) {
      throw new Error(`The event ${id} does not follow from the one before it`)
    }
    const changed = fields.filter((field) => field in after)
    if (changed.every(same(after))) throw new Error(`The event ${id} changes nothing`)
    return { ...state, ...Object.fromEntries(changed.map((field) => [field, after[field]])) }
  }, first)
