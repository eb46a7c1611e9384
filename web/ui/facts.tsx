import { Paper } from "@mantine/core"
import { Fragment, type ReactNode } from "react"
import classes from "./facts.module.css"

export const Facts = ({ facts }: { facts: ReadonlyArray<readonly [name: string, value: ReactNode]> }): ReactNode => (
  <Paper component="dl" withBorder p="md" m={0} className={classes["facts"] ?? ""}>
    {facts.map(([name, value]) => (
      <Fragment key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </Fragment>
    ))}
  </Paper>
)
