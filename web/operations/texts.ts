import type { Texts } from "../../src/domain/language/text.ts"

export const backupTexts = {
  title: ["Backups", "Резервные копии"],
  on: [
    "Svod saves the database and the uploaded files every night and before an update. If the computer was off, it does so at the next start.",
    "Svod сохраняет базу и загруженные файлы каждую ночь и перед обновлением. Если компьютер был выключен, копия делается при следующем запуске."
  ],
  off: ["Nightly backups are turned off in the settings.", "Ночное резервное копирование отключено в настройках."],
  outside_database: [
    "Svod uses an outside database, so its backups are up to whoever runs that database.",
    "Svod работает с внешней базой данных: за её резервные копии отвечает тот, кто её обслуживает."
  ],
  folder: ["Folder", "Папка"],
  elsewhere: [
    "A backup on the same disk is lost with that disk. Copy this folder elsewhere, or name another disk in the setting SVOD_BACKUP_DIR.",
    "Копия на том же диске пропадёт вместе с ним. Копируйте эту папку в другое место или укажите другой диск в настройке SVOD_BACKUP_DIR."
  ],
  last: ["Last backup", "Последняя копия"],
  none: ["None yet", "Пока нет"],
  failed: ["The last backup failed.", "Последняя резервная копия не создана."],
  failedAt: [
    "The attempt of {{time}} failed. Svod tries again every 15 minutes.",
    "Попытка {{time}} не удалась. Svod повторяет её каждые 15 минут."
  ],
  old: [
    "There is no recent backup. Restart Svod, and it will make one.",
    "Свежей резервной копии нет. Перезапустите Svod, и он её сделает."
  ],
  files_lost: [
    "Some uploaded files are missing or damaged, and the last backup lacks them.",
    "Часть загруженных файлов пропала или повреждена, и в последней резервной копии их нет."
  ],
  uploadAgain: [
    "Their figures are safe. Upload the same files again to repair them.",
    "Данные из них целы. Загрузите те же файлы ещё раз, и они восстановятся."
  ],
  missing: ["missing", "пропал"],
  damaged: ["damaged", "повреждён"],
  open: ["Open backups", "Открыть резервные копии"],
  made: ["Made", "Создана"],
  kind: ["Kind", "Вид"],
  size: ["Size", "Размер"],
  file: ["File", "Файл"],
  nightly: ["Nightly", "Ночная"],
  incomplete: ["Nightly, lacks files", "Ночная, без части файлов"],
  upgrade: ["Before an update", "Перед обновлением"]
} satisfies Texts
