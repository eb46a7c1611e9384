/** Writes files whose first attempt has failed straight into the tables, which is quick for thousands. No bytes exist. */
export const insertFailedFiles = async (sql, count: number, entityId: string, consolidationId: string) => {
  const rows = await sql(
    `WITH files AS (
       INSERT INTO stored_files (legal_entity_id, consolidation_id, name, size, sha256, object_key, status,
                                 current_job_id, uploaded_by)
       SELECT $2::uuid, $3::uuid, n || '.xlsx', 1, repeat('0', 64), 'files/' || gen_random_uuid(), 'ERROR',
              gen_random_uuid(), gen_random_uuid()
       FROM generate_series(1, $1::integer) n RETURNING id, current_job_id)
     INSERT INTO recognition_jobs (id, file_id, attempt, max_attempts, status, pipeline, schema_version,
                                   request_subject, error_code)
     SELECT current_job_id, id, 1, 3, 'timed_out', 'osv', 1, 'svod.recognition.request', 'RECOGNITION_TIMEOUT'
     FROM files RETURNING file_id`,
    count,
    entityId,
    consolidationId
  )
  return rows.map(({ file_id }) => file_id).toSorted() as Array<string>
}
