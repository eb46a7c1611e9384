import { expect, it } from "vitest"
import { suggestAliases } from "../../../src/domain/consolidation/suggestions.ts"

const suggested = (name: string, counterparty: string) => {
  const books = [{ entity: { id: "id", name, tax_id: null, aliases: [] }, accounts: [] }]
  return suggestAliases(books as never, [{ counterparty, document_ids: ["document" as never] }]).map(
    ({ reason }) => reason
  )
}

it.each([
  ["ИП Иванов Иван Иванович", "Иванов И.И. ИП"],
  ["ИП Иванов Иван Иванович", "ИП И. И. Иванов"],
  ["ИП Иванов И.И.", "Иванов Иван Иванович"],
  ["ООО Кедр", "ООО ТД Кедр"],
  ["ООО Кедр", "ООО Кедр (Москва)"],
  ["ООО Кедр", "Кедр ООО (г. Москва)"],
  ["ООО ТД Кедр", "Кедр ООО"],
  ["ООО Кедр", "ООО Кодр"],
  ["ООО Дуб", "ООО Дубб"]
])("%s is near %s", (name, printed) => expect(suggested(name, printed)).toEqual(["similar_name"]))

it.each([
  ["ООО Кедр", "Кедp ООО"],
  ["ООО Кедр", "ООО Кедровая падь"],
  ["ООО Кедр", "ООО Клён"],
  ["ИП Иванов Иван Иванович", "Иванов П.С. ИП"]
])("%s gets no suggestion for %s", (name, printed) => expect(suggested(name, printed)).toEqual([]))
