/** What tells people apart: "Ana" and "ana " are one person. Empty when nobody is named. */
export const personKey = (subject: string): string => subject.normalize().trim().toLowerCase()
