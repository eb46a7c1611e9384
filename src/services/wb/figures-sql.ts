import {
  lineSumNames,
  type LineSumName,
  otherChargeFields,
  type SummedField,
  type SummingRule,
  summingRules
} from "../../domain/wb/figures.ts"
import { derivedFields, lineFields, type LineFilter, returnLines, signedFields } from "../../domain/wb/line.ts"
import { formulas } from "../../domain/wb/sums.ts"

// The table of figures as SQL. All of this text comes from the two tables, and none from a user.

const storedFields = { ...lineFields, ...derivedFields }

const condition = ({ field, is }: LineFilter): string => `${storedFields[field].column} = '${is}'`

const sumOfField = (field: SummedField, only?: LineFilter): string => {
  const { column } = lineFields[field]
  const amount = signedFields.includes(field)
    ? `CASE WHEN ${condition(returnLines)} THEN -${column} ELSE ${column} END`
    : column
  // Most lines have 0 in any one column, and skipping a 0 is quicker than adding it.
  const lines = only === undefined ? `${column} <> 0` : condition(only)
  return `coalesce(sum(${amount}) FILTER (WHERE ${lines}), 0)`
}

const aggregate = (rule: SummingRule): string =>
  rule === "count" ? "count(*)" : rule.add.map((field) => sumOfField(field, rule.only)).join(" + ")

export const eachSum = (text: (name: LineSumName) => string): string => lineSumNames.map(text).join(", ")

export const sumColumns = eachSum((name) => name)

/** The select list that adds up rows of wb_lines, in the order and under the names of `sumColumns`. */
export const lineSums = eachSum((name) => `${aggregate(summingRules[name])} AS ${name}`)

/** Adds up rows of wb_lines as `wb_reports.other_charge_parts`. */
export const otherChargeParts = `ARRAY[${otherChargeFields.map((field) => sumOfField(field)).join(", ")}]`

/** The sums of a row that has `sumColumns`, as one column that `LineSums` decodes. */
export const sumsAsJson = `json_build_object(${eachSum((name) => `'${name}', ${name}::text`)})`

const hasFormula = (name: string): name is keyof typeof formulas => name in formulas

/** A figure of a row that has `sumColumns`. */
export const figureSql = (name: LineSumName | keyof typeof formulas): string => {
  if (!hasFormula(name)) return name
  const { plus, minus } = formulas[name]
  return `(${[plus.join(" + "), ...minus].join(" - ")})`
}
