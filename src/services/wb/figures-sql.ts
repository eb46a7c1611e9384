import {
  lineSumNames,
  type LineSumName,
  otherChargeFields,
  type SummedField,
  type SummingRule,
  summingRules,
  type Term
} from "../../domain/wb/figures.ts"
import { derivedFields, lineFields, type LineFilter, returnLines, signedFields } from "../../domain/wb/line.ts"
import { formulas } from "../../domain/wb/sums.ts"

// The table of figures as SQL. All of this text comes from the two tables, and none from a user.

const storedFields = { ...lineFields, ...derivedFields }

export const condition = ({ field, is }: LineFilter): string =>
  `${storedFields[field].column} IN ('${[is].flat().join("', '")}')`

const signedAmount = (field: SummedField): string => {
  const { column } = lineFields[field]
  return signedFields.includes(field)
    ? `CASE WHEN ${condition(returnLines)} THEN -${column} ELSE ${column} END`
    : column
}

const sumOfField = (field: SummedField, only?: LineFilter): string => {
  // Most lines have 0 in any one column, and skipping a 0 is quicker than adding it.
  const lines = only === undefined ? `${lineFields[field].column} <> 0` : condition(only)
  return `coalesce(sum(${signedAmount(field)}) FILTER (WHERE ${lines}), 0)`
}

const sumOfTerm = ({ add, only }: Term): string => add.map((field) => sumOfField(field, only)).join(" + ")

const aggregate = (rule: SummingRule): string => {
  if (rule === "count") return "count(*)"
  if ("lacking" in rule) {
    return `count(*) FILTER (WHERE ${rule.lacking.map((field) => `${lineFields[field].column} IS NULL`).join(" OR ")})`
  }
  return rule.less === undefined ? sumOfTerm(rule) : `${sumOfTerm(rule)} - (${sumOfTerm(rule.less)})`
}

/** What one row of wb_lines adds to a sum. */
export const amountOfTerm = ({ add, only }: Term): string => {
  const amount = `(${add.map(signedAmount).join(" + ")})`
  return only === undefined ? amount : `CASE WHEN ${condition(only)} THEN ${amount} ELSE 0 END`
}

const amountOfRule = (rule: SummingRule): string => {
  if (rule === "count" || "lacking" in rule) return "1"
  return rule.less === undefined ? amountOfTerm(rule) : `(${amountOfTerm(rule)} - ${amountOfTerm(rule.less)})`
}

export const eachSum = (text: (name: LineSumName) => string): string => lineSumNames.map(text).join(", ")

export const sumColumns = eachSum((name) => name)

/** The select list that adds up rows of wb_lines, in the order and under the names of `sumColumns`. */
export const lineSums = eachSum((name) => `${aggregate(summingRules[name])} AS ${name}`)

/** Adds up rows of wb_lines as `wb_reports.other_charge_parts`. */
export const otherChargeParts = `ARRAY[${otherChargeFields.map((field) => sumOfField(field)).join(", ")}]`

/** The sums of a row that has `sumColumns`, as one column that `LineSums` decodes. */
export const sumsAsJson = `json_build_object(${eachSum((name) => `'${name}', ${name}::text`)})`

const hasFormula = (name: string): name is keyof typeof formulas => name in formulas

type Summable = LineSumName | keyof typeof formulas

export const isSummable = (name: string): name is Summable => name in summingRules || hasFormula(name)

const expression = (name: Summable, termOf: (name: LineSumName) => string): string => {
  if (!hasFormula(name)) return termOf(name)
  const { plus, minus } = formulas[name]
  return `(${[plus.map(termOf).join(" + "), ...minus.map(termOf)].join(" - ")})`
}

/** A figure of a row that has `sumColumns`. */
export const figureSql = (name: Summable): string => expression(name, (column) => column)

/** What one row of wb_lines adds to a figure. */
export const figureOfLine = (name: Summable): string => expression(name, (term) => amountOfRule(summingRules[term]))
