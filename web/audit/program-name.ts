// The first that fits is right: a browser also names those that it is built on, and Android names Linux.
const BROWSERS = {
  YaBrowser: "Яндекс Браузер",
  Edg: "Edge",
  OPR: "Opera",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  Chrome: "Chrome",
  CriOS: "Chrome",
  Safari: "Safari"
}
const SYSTEMS = { Windows: "Windows", Android: "Android", iPhone: "iPhone", iPad: "iPad", Mac: "macOS", Linux: "Linux" }

const nameIn = (userAgent: string, names: Record<string, string>): string | undefined =>
  Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1]

/** A browser and its system as their user would name them. Any other program keeps the name that it sent. */
export const programName = (userAgent: string): string => {
  const [browser, system] = [nameIn(userAgent, BROWSERS), nameIn(userAgent, SYSTEMS)]
  return browser && system ? `${browser}, ${system}` : userAgent
}
