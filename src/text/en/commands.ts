/** What Discord's command picker shows for `/dice`. A game's own command is described with the game. */
export const commands = {
  dice: "Help, records, privacy and settings",
  help: "The games, and how to start one",
  stats: "Wins, streaks, best hands and dice in this server",
  statsPlayer: "Whose stats; yours if left out",
  leaderboard: "This server's top ten, by wins above chance",
  leaderboardGame: "All games if left out",
  leaderboardPeriod: "This month if left out",
  champions: "Party champions, and the leader of each past month",
  privacy: "What is stored, deleting your records, and turning off tags",
  settings: "See this server's settings, or change them if you have Manage Server",
};

export const help = {
  title: "🎲 Dice Cup",
  lines: (games: readonly string[]): string[] => [
    "Start a game, tag your friends and watch the dice fall.",
    "### Games",
    ...games,
    "### Ways to play",
    "Add no word for a **classic** game: it plays itself.",
    "`live` take turns by buttons",
    "`slow` the same, over days: 24 hours a throw, and cancelled after 14 idle days",
    "`/mexico party` a knockout for up to 100",
    "`compact` one short message",
    "`demo` house players only",
    "`help` that game's rules",
    "### This server",
    "A finished game is recorded if two or more people played it. A party of five or more records its champion.",
    "`/dice stats` wins, streaks and dice",
    "`/dice leaderboard` the top ten",
    "`/dice champions` past winners",
    "`/dice privacy` your data, and tags",
    "`/dice settings` how games run here",
  ],
  footer: "Chips are play money. Press Verify on any game to check its dice.",
};
