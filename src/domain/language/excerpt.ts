/** The start of a user's text, for a message to quote. A character cut in half could not be stored. */
export const excerpt = (text: string, length = 60): string => text.slice(0, length).toWellFormed()
