export const backup = {
  title: "🗄️ This server's records",
  lines: [
    "**Back up** gives you one file with the records, champions, daily standings, settings and tag choices.",
    "`/dice records restore:` puts such a file back, on a new deployment too.",
    "`/dice records remove:` deletes one person's record. For someone who has left, paste their id.",
  ],
  buttons: {
    backup: "Back up",
    ask: "Erase all",
    cancel: "No, change nothing",
    erase: "Yes, erase all",
    restore: "Yes, restore",
    remove: "Yes, remove",
  },
  unchanged: "Nothing was changed.",
  saved:
    "💾 Here is the backup. Download it now, as this message will not stay. It holds people's ids and names, so keep it private.",
  eraseQuestion: "Erase everyone's records?",
  eraseWarning:
    "This empties the stats, leaderboards, champions and daily standings. Settings and tag choices stay. Only a backup can undo it, and in a very large server that takes another manager or another day.",
  erased: "🗑️ This server's records are erased.",
  restoreQuestion: "Restore this backup?",
  file: (date: string, players: string, kilobytes: string): string =>
    `Made: **${date}**\nPlayers: **${players}**\nSize: **${kilobytes} KB**`,
  restoreWarning:
    "It replaces this server's records, champions, daily standings and settings, so games played since then no longer count. Whoever has deleted their record or turned tags off since stays so.",
  restored: "✅ The backup is restored.",
  removeQuestion: "Remove this record?",
  removeWarning: (person: string): string =>
    `This takes ${person} out of this server's stats, leaderboards, champions and head-to-heads, as if they had deleted their record. A restore does not undo it.`,
  removed: (person: string): string => `🗑️ The record of ${person} is removed.`,
  noRecord: (person: string): string => `${person} has no record in this server.`,
};
