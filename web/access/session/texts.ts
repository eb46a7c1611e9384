import type { Texts } from "../../../src/domain/language/text.ts"

export const sessionTexts = {
  email: ["Email", "Электронная почта"],
  password: ["Password", "Пароль"],
  yourName: ["Your name", "Ваше имя"],
  newPassword: ["New password", "Новый пароль"],
  currentPassword: ["Current password", "Текущий пароль"],
  passwordRule: ["At least 10 characters.", "Не короче 10 символов."],
  showPassword: ["Show or hide", "Показать или скрыть"],
  signInTitle: ["Sign in to Svod", "Вход в Svod"],
  signInHint: [
    "Forgot your password? An administrator can send you a new invitation.",
    "Забыли пароль? Администратор может прислать новое приглашение."
  ],
  signIn: ["Sign in", "Войти"],
  setupTitle: ["Set up Svod", "Настройка Svod"],
  setupHint: [
    "Create the first administrator. You can invite your colleagues afterwards.",
    "Создайте первого администратора. Коллег можно будет пригласить позже."
  ],
  setupNeedsLink: [
    "Open the one-time link that Svod printed in the terminal when it started. If it is lost, restart Svod to get a new one.",
    "Откройте одноразовую ссылку, которую Svod вывел в терминал при запуске. Если она потерялась, перезапустите Svod, и он выведет новую."
  ],
  createAdministrator: ["Create the administrator", "Создать администратора"],
  invitationTitle: ["Welcome to Svod", "Добро пожаловать в Svod"],
  invitationHint: [
    "You will sign in as {{email}}. Choose your password.",
    "Вы будете входить с адресом {{email}}. Придумайте пароль."
  ],
  invitationExpiredTitle: ["This link no longer works", "Ссылка больше не действует"],
  toSignIn: ["Go to sign-in", "Перейти ко входу"],
  invitationNeedsLink: [
    "This link is incomplete. Copy the whole link from your invitation.",
    "Ссылка неполная. Скопируйте её из приглашения целиком."
  ],
  acceptInvitation: ["Save and sign in", "Сохранить и войти"],
  changePassword: ["Change password", "Сменить пароль"],
  changeHint: ["You will be signed out on your other devices.", "На других ваших устройствах сеансы завершатся."],
  passwordChanged: ["Your password is changed.", "Пароль изменён."]
} satisfies Texts
