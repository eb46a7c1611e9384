export const WINDOW_MINUTES = 15

const TRIES_PER_EMAIL = 10
const TRIES_PER_ADDRESS = 50
const TRIES_PER_KNOWN_BROWSER = 10
/** Whoever once knew the password could have made any number of browsers known. */
const TRIES_OF_ALL_KNOWN_BROWSERS = 30

/** Wrong passwords within the window. Strangers and known browsers are counted apart, so neither locks the other out. */
export interface RecentTries {
  readonly by_email: number
  readonly by_address: number
  readonly by_this_browser: number
  readonly by_known_browsers: number
}

export interface Applicant {
  readonly isKnownBrowser: boolean
  /** The account's password was reset and has not been signed in with yet. */
  readonly isJustReset: boolean
  /** They have sent the password that the reset generated, which is too long to guess. */
  readonly hasGeneratedPassword: boolean
}

/** A known browser that has none left tries as a stranger, which it could be by dropping its cookie. */
export const hasOwnTries = (applicant: Applicant, tries: RecentTries): boolean =>
  applicant.isKnownBrowser &&
  tries.by_this_browser < TRIES_PER_KNOWN_BROWSER &&
  tries.by_known_browsers < TRIES_OF_ALL_KNOWN_BROWSERS

export const mayTry = (applicant: Applicant, tries: RecentTries): boolean => {
  if (applicant.hasGeneratedPassword || hasOwnTries(applicant, tries)) return true
  const isAddressOpen = applicant.isJustReset || tries.by_address < TRIES_PER_ADDRESS
  return isAddressOpen && tries.by_email < TRIES_PER_EMAIL
}
