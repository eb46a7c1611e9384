import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { Day } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { countedLines } from "./counted-lines.ts"

// The amounts come from the report; Wildberries' other sources only say whose they are. Each rule below gives rows
// of (day, nm_id, amount): the articles' shares, and under article 0 the whole amount that there was to share.

interface Scope {
  readonly sql: Database["Service"]
  readonly accountId: WbAccountId
  /** Whole weeks. */
  readonly days: ReadonlyArray<Day>
}

const ofDays = ({ sql, accountId, days }: Scope) => sql`account_id = ${accountId} AND day = ANY(${days}::date[])`

const WEEK = "date_trunc('week', day::timestamp)::date"

/** The last condition is that of the index wb_lines_to_share. */
const chargeLines = ({ sql, accountId }: Scope) => sql`(
  SELECT rr_date AS day, * FROM wb_lines
  WHERE account_id = ${accountId} AND ${countedLines(sql, accountId)}
    AND (paid_storage <> 0 OR paid_acceptance <> 0 OR deduction <> 0)
) line`

/** Each day's charge for a campaign, spread by that day's statistics. A charge that has none gives no rows. */
const chargesByArticle = (scope: Scope, paidFrom: Statement.Fragment) => scope.sql`
  SELECT day, nm_id, charged * spend / campaign_spend AS amount
  FROM (
    SELECT day, advert_id, sum(amount)::numeric(40, 16) AS charged FROM wb_advert_charges
    WHERE ${ofDays(scope)} AND ${paidFrom} GROUP BY day, advert_id
  ) charge
  JOIN (
    SELECT day, advert_id, nm_id, spend, sum(spend) OVER (PARTITION BY day, advert_id) AS campaign_spend
    FROM wb_advert_days WHERE ${ofDays(scope)}
  ) statistics USING (day, advert_id)
  WHERE campaign_spend > 0 AND nm_id <> 0`

const advertising = (scope: Scope) => {
  const { sql } = scope
  const fromBalance = sql`payment_type = 'Баланс'`
  return sql`
    WITH deducted AS (
      SELECT day, ${sql.literal(WEEK)} AS week, sum(deduction) AS amount,
        sum(deduction) FILTER (WHERE deduction_kind = 'advertising') AS promotion
      FROM ${chargeLines(scope)}
      WHERE ${ofDays(scope)} AND nm_id = 0 AND deduction_kind IN ('advertising', 'media') GROUP BY day
    )
    SELECT day, 0 AS nm_id, amount FROM deducted
    UNION ALL
    -- The larger of the two, so that no article bears more than its campaigns were charged.
    SELECT day, nm_id, weight * promotion / greatest(week_promotion, week_charged)
    FROM (SELECT *, sum(promotion) OVER (PARTITION BY week) AS week_promotion FROM deducted) deducted
    JOIN (
      SELECT ${sql.literal(WEEK)} AS week, sum(amount) AS week_charged FROM wb_advert_charges
      WHERE ${ofDays(scope)} AND ${fromBalance} GROUP BY 1
    ) charged USING (week)
    JOIN (
      SELECT ${sql.literal(WEEK)} AS week, nm_id, sum(amount) AS weight
      FROM (${chargesByArticle(scope, fromBalance)}) shares GROUP BY 1, 2
    ) weights USING (week)
    WHERE promotion <> 0 AND week_promotion > 0 AND week_charged > 0`
}

const prepaidAdvertising = (scope: Scope) => scope.sql`
  SELECT day, 0 AS nm_id, amount FROM wb_advert_charges WHERE ${ofDays(scope)} AND is_prepaid
  UNION ALL ${chargesByArticle(scope, scope.sql`is_prepaid`)}`

/**
 * Shares the rows of `charged` (day, batch, amount, has_detail) by those of `detail` (batch, nm_id, amount) of the same
 * batch.
 */
const BY_DETAIL = `
  SELECT day, 0 AS nm_id, amount FROM charged
  UNION ALL
  SELECT day, nm_id, amount::numeric(40, 16) * weight / batch_weight
  FROM charged JOIN (
    SELECT batch, nm_id, sum(amount) AS weight, sum(sum(amount)) OVER (PARTITION BY batch) AS batch_weight
    FROM detail GROUP BY batch, nm_id
  ) weights USING (batch)
  WHERE has_detail AND batch_weight <> 0 AND nm_id <> 0`

/** The rest of its week cannot speak for a day that no import has brought. */
const isBrought = ({ sql, accountId }: Scope, kind: "storage" | "acceptance") =>
  sql`day IN (SELECT day FROM wb_brought_days WHERE account_id = ${accountId} AND kind = ${kind})`

const storage = (scope: Scope) => {
  const { sql } = scope
  return sql`
    WITH charged AS (
      SELECT day, ${sql.literal(WEEK)} AS batch, sum(paid_storage) AS amount,
        ${isBrought(scope, "storage")} AS has_detail
      FROM ${chargeLines(scope)}
      WHERE ${ofDays(scope)} AND nm_id = 0 AND paid_storage <> 0 GROUP BY day
    ), detail AS (
      SELECT ${sql.literal(WEEK)} AS batch, nm_id, amount FROM wb_storage_days WHERE ${ofDays(scope)}
    ) ${sql.literal(BY_DETAIL)}`
}

/** A line goes by its supply. The week's other lines go by the week's supplies that no line names. */
const acceptance = (scope: Scope) => {
  const { sql, accountId } = scope
  const batch = sql`coalesce(supply::text, ${sql.literal(WEEK)}::text)`
  return sql`
    WITH lines AS (SELECT day, nm_id, gi_id, paid_acceptance FROM ${chargeLines(scope)} WHERE paid_acceptance <> 0),
    accepted AS (SELECT * FROM wb_acceptance_days WHERE account_id = ${accountId}),
    named AS (
      SELECT income_id AS supply FROM accepted WHERE income_id <> 0 GROUP BY income_id HAVING sum(amount) <> 0
      INTERSECT SELECT gi_id FROM lines
    ), charged AS (
      SELECT day, ${batch} AS batch, sum(paid_acceptance) AS amount,
        count(supply) > 0 OR ${isBrought(scope, "acceptance")} AS has_detail
      FROM lines LEFT JOIN named ON supply = gi_id WHERE nm_id = 0 GROUP BY 1, 2
    ), detail AS (
      SELECT ${batch} AS batch, nm_id, amount FROM accepted LEFT JOIN named ON supply = income_id
    ) ${sql.literal(BY_DETAIL)}`
}

/** Shown beside the shares and never subtracted, so all of it is the articles' own. */
const advertisingSpend = (scope: Scope) => scope.sql`
  SELECT day, nm_id, spend AS amount FROM wb_advert_days WHERE ${ofDays(scope)} AND nm_id <> 0
  UNION ALL SELECT day, 0, spend FROM wb_advert_days WHERE ${ofDays(scope)}`

const rules = {
  advertising,
  prepaid_advertising: prepaidAdvertising,
  storage,
  acceptance,
  advertising_spend: advertisingSpend
}
export type SharedFigure = keyof typeof rules

/**
 * Brings a figure's shares in these whole weeks up to date, and gives the days on which they changed. Article 0 keeps
 * what is left unshared. Acceptance is always done for all days, since a supply can be charged in any later week.
 */
export const storeShares = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  figure: SharedFigure,
  days: ReadonlyArray<Day>
) {
  const sql = yield* Database
  const scope = { sql, accountId, days }
  const stored = sql`
    wb_article_shares
    WHERE figure = ${figure} AND ${figure === "acceptance" ? sql`account_id = ${accountId}` : ofDays(scope)}`
  const changed = yield* allRows(
    Schema.Struct({ day: Day }),
    sql`
      WITH shares AS (
        SELECT day, nm_id, trim_scale(round(sum(amount), 12)) AS amount FROM (${rules[figure](scope)}) rule GROUP BY 1, 2
      ), fresh AS (
        SELECT * FROM shares WHERE nm_id <> 0 AND amount <> 0
        UNION ALL
        SELECT day, 0, sum(CASE WHEN nm_id = 0 THEN amount ELSE -amount END) FROM shares GROUP BY day
      ), changed AS (
        SELECT DISTINCT day FROM (TABLE fresh UNION ALL SELECT day, nm_id, -amount FROM ${stored}) both_sides
        GROUP BY day, nm_id HAVING sum(amount) <> 0
      ), removed AS (
        DELETE FROM ${stored} AND day = ANY(ARRAY(TABLE changed))
      ), added AS (
        INSERT INTO wb_article_shares (account_id, figure, day, nm_id, amount)
        SELECT ${accountId}::uuid, ${figure}::text, * FROM fresh WHERE day = ANY(ARRAY(TABLE changed)) AND amount <> 0
      )
      TABLE changed`
  )
  return changed.map(({ day }) => day)
})
