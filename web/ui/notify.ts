import { notifications } from "@mantine/notifications"

/** For a change whose result cannot be seen on the screen. */
export const notifyDone = (message: string): void => {
  notifications.show({ message, color: "teal", withCloseButton: false, role: "status" })
}

/** For a failure that has no form to appear in. */
export const notifyFailed = (message: string): void => {
  notifications.show({ message, color: "red", withCloseButton: false, autoClose: 10_000 })
}
