/** What Discord's command picker shows for `/dice`. A game's own command is described with the game. */
export const commands = {
  dice: "Play, help, records, privacy and settings",
  /** `inHelp` follows the subcommand's name in `/dice help`. */
  subcommands: {
    play: {
      description: "Pick a game and friends, with nothing to type",
      inHelp: null,
    },
    daily: {
      description: "Five turns of Five Dice, once a day, with the same dice for everyone here",
      inHelp: null,
    },
    help: { description: "The games, and how to start one", inHelp: null },
    stats: {
      description: "Wins, streaks, best hands and dice in this server",
      inHelp: "wins, streaks and dice",
      player: "Whose stats; yours if left out",
    },
    leaderboard: {
      description: "This server's top ten, by wins above chance",
      inHelp: "the top ten",
      game: "All games if left out",
      period: "This month if left out",
    },
    champions: { description: "Party champions, and the leader of each past month", inHelp: "past winners" },
    privacy: {
      description: "What is stored, downloading or deleting your data, and turning off tags",
      server: "The id of a server that you have left, or a link to one of its messages",
      inHelp: "your data, and tags",
    },
    settings: {
      description: "See this server's settings, or change them if you have Manage Server",
      inHelp: "how games run here",
    },
    records: {
      description: "Back up, restore or erase this server's records, if you have Manage Server",
      inHelp: "backups, for managers",
      restore: "A backup to put in place of this server's records",
      remove: "Whose record to delete; paste the id of someone who has left",
    },
  },
};

export const help = {
  title: "🎲 Dice Cup",
  lines: (games: readonly string[], subcommands: readonly string[]): string[] => [
    "Start a game, tag your friends and watch the dice fall.",
    "### Games",
    ...games,
    "`/dice daily`\nFive turns a day, the same dice for all.",
    "### Ways to play",
    "Add no word for a **classic** game: it plays itself.",
    "`/mexico live @a` take turns by buttons",
    "`/mexico slow @a` the same, over days: 24 hours a throw, and cancelled after 14 idle days",
    "`/mexico party` a knockout for up to 100",
    "`compact` one short message",
    "`demo` house players only",
    "`help` that game's rules",
    "`/dice play` start a game from a menu",
    "### This server",
    "A finished game is recorded if two or more people played it. A party of five or more records its champion.",
    ...subcommands,
  ],
  footer: "Chips are play money. Press More, then Verify, on any game to check its dice.",
};
