import type { Texts } from "../../../src/domain/language/text.ts"

export const userTexts = {
  title: ["Users", "Пользователи"],
  subtitle: ["Who can sign in, and which legal entities they see.", "Кто может войти и какие юрлица видит."],
  invite: ["Invite a user", "Пригласить пользователя"],
  createLink: ["Create the link", "Создать ссылку"],
  edit: ["Edit the user", "Изменить пользователя"],
  name: ["Name", "Имя"],
  email: ["Email", "Эл. почта"],
  role: ["Role", "Роль"],
  adminHint: [
    "Does everything for every legal entity, and manages users and Wildberries tokens.",
    "Может всё по всем юрлицам, управляет пользователями и токенами Wildberries."
  ],
  accountantHint: ["Reads and changes the data of the chosen entities.", "Читает и меняет данные выбранных юрлиц."],
  viewerHint: ["Reads the data of the chosen entities.", "Читает данные выбранных юрлиц."],
  entities: ["Legal entities", "Юрлица"],
  allEntities: ["All legal entities", "Все юрлица"],
  noEntities: ["No legal entities", "Нет юрлиц"],
  invited: ["Invited", "Приглашён"],
  active: ["Active", "Активен"],
  disabled: ["Disabled", "Отключён"],
  newLink: ["New link", "Новая ссылка"],
  newLinkHint: [
    "The link lets {{name}} set a password, whether for the first time or in place of a forgotten one.",
    "По ссылке {{name}} сможет задать пароль: впервые или вместо забытого."
  ],
  link: ["Invitation link", "Ссылка-приглашение"],
  linkHint: [
    "Svod sends no email, so pass this link on yourself. It works once, for seven days. The address to sign in with is {{email}}.",
    "Svod не отправляет писем, поэтому передайте ссылку сами. Она действует семь дней и срабатывает один раз. Адрес для входа: {{email}}."
  ],
  disable: ["Disable", "Отключить"],
  enable: ["Enable", "Включить"],
  disableTitle: ["Disable {{name}}?", "Отключить пользователя {{name}}?"],
  disableWarning: [
    "They are signed out and their tokens are revoked. Their history stays, and you can enable them again.",
    "Его сеансы завершатся, а токены будут отозваны. История сохранится, и его можно будет включить снова."
  ],
  tokens: ["Tokens", "Токены"],
  copy: ["Copy", "Копировать"],
  copied: ["Copied", "Скопировано"]
} satisfies Texts

export const tokenTexts = {
  title: ["API tokens", "Токены API"],
  titleOf: ["API tokens: {{name}}", "Токены API: {{name}}"],
  subtitle: [
    "A token lets a program call Svod with its owner's rights.",
    "С токеном программа обращается к Svod с правами его владельца."
  ],
  reference: ["API reference", "Справочник API"],
  create: ["Create a token", "Создать токен"],
  nameHint: ["Name the program that will use it.", "Укажите программу, которая будет им пользоваться."],
  token: ["Token", "Токен"],
  tokenHint: [
    "Copy it now: it is not shown again. Send it in the header “Authorization: Bearer …”.",
    "Скопируйте его сейчас: больше он не будет показан. Передавайте его в заголовке «Authorization: Bearer …»."
  ],
  created: ["Created", "Создан"],
  empty: ["No tokens", "Токенов нет"],
  emptyHint: [
    "The console needs none. Create one when a script or another system has to reach Svod.",
    "Для работы в браузере они не нужны. Создайте токен, когда к Svod понадобится подключить скрипт или другую систему."
  ],
  revoke: ["Revoke", "Отозвать"],
  revokeTitle: ["Revoke {{name}}?", "Отозвать токен {{name}}?"],
  revokeWarning: [
    "Programs that use it lose access at once.",
    "Программы, которые им пользуются, сразу потеряют доступ."
  ]
} satisfies Texts
