import { Table, UnstyledButton } from "@mantine/core"
import type { ReactNode } from "react"
import type { Money } from "../../../src/domain/money.ts"
import { useQueryString } from "../../ui/address.ts"
import { Amount } from "../../ui/amount.tsx"
import { addressOf, type Figure } from "./figures.ts"
import classes from "./statements.module.css"

interface Props {
  figure: Figure
  amount: Money
}

/** An amount that opens its sources. A zero does too: entries may have removed all that the companies had. */
export const FigureButton = ({ figure, amount }: Props): ReactNode => {
  const [, setAddress] = useQueryString()
  return (
    <UnstyledButton className={classes["figure"] ?? ""} onClick={() => setAddress(addressOf(figure))}>
      <Amount value={amount} />
    </UnstyledButton>
  )
}

export const FigureCell = (props: Props): ReactNode => (
  <Table.Td ta="right">
    <FigureButton {...props} />
  </Table.Td>
)
