import { NavLink as MenuLink, Stack } from "@mantine/core"
import {
  IconApi,
  IconBuilding,
  IconBuildingStore,
  IconDatabaseExport,
  IconFiles,
  IconHistory,
  IconHome,
  IconStack2,
  IconUsers,
  type Icon
} from "@tabler/icons-react"
import type { ReactNode } from "react"
import { NavLink } from "react-router"
import type { Text } from "../../src/domain/language/text.ts"
import { useUser } from "../access/session/session.ts"
import { useTexts } from "../language/texts.ts"

interface Destination {
  readonly to: string
  readonly icon: Icon
  readonly texts: { readonly label: Text }
  readonly adminOnly?: true
}

const work: ReadonlyArray<Destination> = [
  { to: "/", icon: IconHome, texts: { label: ["Home", "Главная"] } },
  { to: "/consolidations", icon: IconStack2, texts: { label: ["Consolidations", "Консолидации"] } },
  { to: "/files", icon: IconFiles, texts: { label: ["Files", "Файлы"] } },
  { to: "/wildberries", icon: IconBuildingStore, texts: { label: ["Wildberries", "Wildberries"] } }
]

const administration: ReadonlyArray<Destination> = [
  { to: "/legal-entities", icon: IconBuilding, texts: { label: ["Legal entities", "Юрлица"] } },
  { to: "/users", icon: IconUsers, texts: { label: ["Users", "Пользователи"] }, adminOnly: true },
  { to: "/tokens", icon: IconApi, texts: { label: ["API tokens", "Токены API"] } },
  { to: "/audit", icon: IconHistory, texts: { label: ["Audit log", "Журнал изменений"] } },
  { to: "/backups", icon: IconDatabaseExport, texts: { label: ["Backups", "Резервные копии"] }, adminOnly: true }
]

const Entry = ({ to, icon: Picture, texts, adminOnly }: Destination): ReactNode => {
  const t = useTexts(texts)
  const { isAdmin } = useUser()
  if (adminOnly && !isAdmin) return null
  return (
    <MenuLink
      component={NavLink}
      to={to}
      label={t("label")}
      leftSection={<Picture size={18} stroke={1.7} aria-hidden />}
      fw={500}
      py={7}
      bdrs={6}
    />
  )
}

export const Navigation = (): ReactNode =>
  [work, administration].map((group, index) => (
    <Stack key={index} gap={2} mb="lg">
      {group.map((destination) => (
        <Entry key={destination.to} {...destination} />
      ))}
    </Stack>
  ))
