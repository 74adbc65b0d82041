export const backupRefusals = {
  recordsInDm: (): string => "Backups belong to a server, so use /dice records there.",
  onlyManagersKeepRecords: (): string =>
    "This takes the Manage Server permission. For your own record, use /dice privacy.",
  restoreOrRemove: (): string => "Give either restore or remove, one at a time.",
  restoreTooDifferent: (): string =>
    "Nothing was changed: too much differs to replace in one day. Use Erase all first, and restore the next day.",
  serverTooLarge: (): string =>
    "This server has more records than a restore can put back, so no backup was made.",
  restoreExpired: (): string => "That question is out of date. Send the file again with /dice records.",
  fileNotFetched: (): string => "I could not get that file from Discord. Send it again.",
  fileTooLarge: (): string => "That file is larger than any backup that can be restored.",
  fileEncoding: (): string =>
    "That file is not UTF-8 text. Send the backup as it was downloaded, or save it as UTF-8.",
  fileNotJson: (): string =>
    "That file is cut short, or is not valid JSON. Send the backup as it was downloaded.",
  fileNotBackup: (): string => "That file is not a Dice Cup backup.",
  fileNewer: (): string => "That backup is from a newer version of Dice Cup. Ask the host to upgrade first.",
  fileOfOtherServer: (): string => "That backup belongs to another server.",
  fileDamaged: (place: string): string =>
    `That backup is damaged: the value at ${place} is missing, repeated or impossible.`,
};
