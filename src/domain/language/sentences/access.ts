import type { Texts } from "../text.ts"

export const accessSentences = {
  UNAUTHORIZED: ["Your session has ended. Sign in again.", "Сеанс завершён. Войдите снова."],
  FORBIDDEN: [
    "Your role does not allow this. Ask an administrator.",
    "Ваша роль этого не позволяет. Обратитесь к администратору."
  ],
  WRONG_PASSWORD: [
    "The email or password is wrong. Check them, or ask an administrator for a new invitation.",
    "Неверная почта или пароль. Проверьте их или попросите у администратора новое приглашение."
  ],
  TOO_MANY_ATTEMPTS: [
    "Too many wrong attempts. Wait 15 minutes, use a browser where you have signed in before, or ask an administrator for a new link.",
    "Слишком много неудачных попыток. Подождите 15 минут, войдите из браузера, в котором уже входили, или попросите у администратора новую ссылку."
  ],
  LINK_EXPIRED: [
    "This link was used or has expired. Sign in with your password, or ask an administrator for a new link.",
    "Ссылка уже использована или устарела. Войдите с паролем или попросите у администратора новую."
  ],
  EMAIL_TAKEN: [
    "Another user has this email address. Enter a different one.",
    "Этот адрес почты занят другим пользователем. Укажите другой."
  ],
  LAST_ADMINISTRATOR: [
    "This is the only administrator. Appoint another one first.",
    "Это единственный администратор. Сначала назначьте ещё одного."
  ],
  LEGAL_ENTITY_IN_USE: [
    "This legal entity already has data that the change would break. Add a new entity instead.",
    "У юрлица уже есть данные, которые пострадают от этого изменения. Добавьте новое юрлицо."
  ]
} as const satisfies Texts
