const CLAIMS = `(
  SELECT d.id, d.status, d.legal_entity_id, d.kind, d.osv_account_code, f.consolidation_id,
         ARRAY[d.date_from::text || d.date_to::text, c.date_from::text || c.date_to::text] AS periods
  FROM documents d JOIN stored_files f ON f.id = d.file_id LEFT JOIN consolidations c ON c.id = f.consolidation_id)`

/**
 * Pairs each document, `own_id`, with the other confirmed documents in its place, `holder_id`. A file with no
 * consolidation competes in all of them, so it can have several. A document that was let into a consolidation of
 * another period occupies both periods, or a version would get two for one account.
 */
export const HOLDERS = `(
  SELECT own.id AS own_id, holder.id AS holder_id FROM ${CLAIMS} own JOIN ${CLAIMS} holder USING (legal_entity_id, kind)
  WHERE holder.id <> own.id AND holder.status = 'CONFIRMED'
    AND holder.osv_account_code IS NOT DISTINCT FROM own.osv_account_code
    AND coalesce(holder.consolidation_id = own.consolidation_id, holder.periods && own.periods)) holders`
