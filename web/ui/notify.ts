import { notifications } from "@mantine/notifications"

/** For a change whose result cannot be seen on the screen. */
export const notifyDone = (message: string): void => {
  notifications.show({ message, color: "teal", withCloseButton: false, role: "status" })
}
