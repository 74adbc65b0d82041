export const privacy = {
  title: "🔐 What Dice Cup stores",
  stored: [
    "**Games:** the players' ids and names, the dice, the moves and the last ten presses, until 30 days after the end. A slow game can last 90 days.",
    "**Records:** your id, latest name, results, finals, titles and dice counts in a server, until you delete them.",
    "**The daily:** your moves until the day closes, and your totals, streak and wins until you delete them.",
    "**Limits:** who started a game, where and when, and how much of the day's limits you used, for up to 26 hours.",
    "**Your choices here:** your id while tags are off, and for 121 days after a deletion.",
    "Joining a game lets it ping you, even with tags off: on your turns, at a slow game's result, when a party starts and when you win one.",
    "It cannot read your messages.",
  ],
  inDm: "A DM keeps only the daily, and forgets it after 60 days without one. For a server's records and tags, use `/dice privacy` there.",
  inServer: "### In this server",
  tagsAreOn: "🔔 Others can tag you into games.",
  tagsAreOff: "🔕 Others cannot tag you into games. You can still start or join one.",
  deleted:
    "🗑️ **Your records are deleted.** Your next game starts a new record, even if someone else seats you by a tag or Rematch. Turn tags off to prevent that.",
  question: "Delete your records?",
  warning:
    "This removes you from this server's stats, leaderboards, champions and head-to-heads. It cannot be undone.",
  buttons: {
    ask: "Delete my records",
    keep: "No, keep my records",
    delete: "Yes, delete",
    "tags-off": "Don't let others tag me",
    "tags-on": "Let others tag me",
    back: "Back",
  },
  warningInDm: "This removes you from this DM's daily rankings, with your streak. It cannot be undone.",
  deletedInDm: "🗑️ **Your records in this DM are deleted.**",
};
