import type { Texts } from "../text.ts"

export const accessSentences = {
  UNAUTHORIZED: ["Your session has ended. Sign in again.", "Сеанс завершён. Войдите снова."],
  FROM_ANOTHER_SITE: [
    "The request seems to come from another site, so it was refused. Open Svod at its own address; if you have, ask your administrator to check the proxy in front of it.",
    "Запрос отклонён: похоже, он пришёл с другого сайта. Откройте Svod по его собственному адресу, а если не поможет, попросите администратора проверить настройки прокси-сервера."
  ],
  FORBIDDEN: [
    "Your role does not allow this. Ask an administrator.",
    "Ваша роль этого не позволяет. Обратитесь к администратору."
  ],
  VIEWER_ONLY_READS: [
    "A viewer can only read. Ask an administrator for the accountant role.",
    "Ваша роль позволяет только просматривать данные. Чтобы вносить изменения, попросите у администратора роль бухгалтера."
  ],
  ADMINISTRATOR_ONLY: [
    "Only an administrator can do this. Ask one.",
    "Это может сделать только администратор. Обратитесь к нему."
  ],
  NEEDS_ALL_OF_CHART: [
    "This setting applies to every legal entity with this chart of accounts, so changing it needs access to all. Ask an administrator.",
    "Эта настройка действует для всех юрлиц с этим планом счетов, поэтому менять её может только тот, кому доступны они все. Обратитесь к администратору."
  ],
  NEEDS_ALL_OF_CONSOLIDATION: [
    "Changing a consolidation needs access to every legal entity in it. Ask an administrator.",
    "Менять консолидацию может только тот, кому доступны все её юрлица. Обратитесь к администратору."
  ],
  NEEDS_ALL_OF_VERSION: [
    "This needs access to every legal entity of the version's perimeter. Ask an administrator.",
    "Для этого нужен доступ ко всем юрлицам версии. Обратитесь к администратору."
  ],
  NEEDS_ALL_OF_PREVIOUS: [
    "This version continues one with legal entities that you cannot see. Ask an administrator for access, or choose another previous version or none.",
    "Эта версия продолжает другую, в которой есть недоступные вам юрлица. Попросите доступ у администратора, выберите другую предыдущую версию или уберите её."
  ],
  NEEDS_ALL_OF_LATEST: [
    "Starting or verifying a version needs access to every legal entity of the consolidation's latest version, its current one and those being worked on since. Ask an administrator, or start a consolidation of your own.",
    "Чтобы создать или утвердить версию, нужен доступ ко всем юрлицам последней версии консолидации, её действующей версии и начатых после неё рабочих. Обратитесь к администратору или создайте свою консолидацию."
  ],
  WRONG_PASSWORD: [
    "The email or password is wrong. Check them, or ask an administrator for a new invitation.",
    "Неверная почта или пароль. Проверьте их или попросите у администратора новое приглашение."
  ],
  WRONG_CURRENT_PASSWORD: [
    "The current password is wrong. Type it again; if you have forgotten it, an administrator can send you a new invitation.",
    "Текущий пароль указан неверно. Введите его ещё раз, а если забыли, администратор может прислать новое приглашение."
  ],
  TOO_MANY_ATTEMPTS: [
    "Too many wrong attempts. Wait a while, then try again.",
    "Слишком много неудачных попыток. Подождите немного и повторите."
  ],
  SIGN_IN_PAUSED: [
    "Too many wrong attempts. Wait {{minutes}} minutes, use a browser where you have signed in before, or ask an administrator for a new link.",
    "Слишком много неудачных попыток. Подождите {{minutes}} минут, войдите из браузера, в котором уже входили, или попросите у администратора новую ссылку."
  ],
  PASSWORD_CHANGE_PAUSED: [
    "The current password was typed wrong too many times. Try again in {{minutes}} minutes.",
    "Текущий пароль слишком много раз введён неверно. Повторите попытку через {{minutes}} минут."
  ],
  LINK_EXPIRED: [
    "This link was used or has expired. Sign in with your password, or ask an administrator for a new link.",
    "Ссылка уже использована или устарела. Войдите с паролем или попросите у администратора новую."
  ],
  SIGN_IN_LINK_SPENT: [
    "This link works only once, and for one day. Sign in with the email and the password that Svod printed beside it in the terminal.",
    "Эта ссылка действует один раз и только сутки. Войдите с почтой и паролем, которые Svod вывел в терминал рядом с ней."
  ],
  SETUP_LINK_WRONG: [
    "This set-up link is incomplete or has expired. Open the whole link that Svod printed in the terminal or its log when it last started, or restart Svod to get a new one.",
    "Ссылка для настройки неполная или устарела. Откройте целиком ту, которую Svod вывел в терминал или в свой журнал при последнем запуске, либо перезапустите Svod, и он выведет новую."
  ],
  ALREADY_SET_UP: [
    "Svod has its administrator already, so the set-up link no longer works. Sign in with your email and password.",
    "Администратор уже создан, поэтому ссылка для настройки больше не действует. Войдите со своей почтой и паролем."
  ],
  EMAIL_TAKEN: [
    "Another user has this email address. Enter a different one.",
    "Этот адрес почты занят другим пользователем. Укажите другой."
  ],
  LAST_ADMINISTRATOR: [
    "This is the only administrator who can sign in. Appoint another one first, and let them accept the invitation.",
    "Это единственный администратор, который может войти. Сначала назначьте ещё одного и дождитесь, пока он примет приглашение."
  ],
  LEGAL_ENTITY_IN_USE: [
    "This legal entity has files, versions or a Wildberries account, so it cannot be deleted. Delete them first, or rename it instead.",
    "У юрлица есть файлы, версии или кабинет Wildberries, поэтому удалить его нельзя. Сначала удалите их или просто переименуйте юрлицо."
  ]
} as const satisfies Texts
