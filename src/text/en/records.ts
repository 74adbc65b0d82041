import { counted, decimal } from "./grammar.ts";

export const records = {
  modes: { classic: "Classic", live: "Live" },
  periods: { month: "this month", all: "all time" },
  noneInDms:
    "A DM keeps only the daily, and there is nothing to show yet. Try `/dice daily`, or ask again in a server.",
  whatCounts: (command: string): string =>
    `A game counts once it is finished with two or more people. Try \`/${command} @friend\`.`,

  statsOf: (name: string): string => `📊 **${name}** in this server`,
  unnamedPlayer: "That player",
  youHaveNone: "You have no games on record here yet.",
  theyHaveNone: (name: string): string => `📊 ${name} has no games on record here yet.`,
  career: (game: string, games: number): string => `### ${game} · ${counted(games, "game")}`,
  won: (wins: number): string => `**${decimal(wins)} won**`,
  byChance: (wins: number): string => `${decimal(wins)} by chance`,
  streak: (current: number, best: number): string => `🔥 Streak ${current} · best ${best}`,
  headToHead: (games: number): string => `### Head to head · ${counted(games, "game")}`,
  ahead: (games: number, name: string): string => `**${games}** ${name} ahead`,
  tied: (games: number): string => `**${games}** tied`,
  diceThrown: (dice: number): string => `${counted(dice, "die", "dice")} thrown`,

  leaderboard: "🏆 **Leaderboard**",
  allGames: "all games",
  unknownPlayer: "Unknown player",
  noneThisMonth: (game?: string): string =>
    `No ${game ? `${game} ` : ""}games are on record here this month.`,
  noneYet: (game?: string): string => `No ${game ? `${game} ` : ""}games are on record here yet.`,
  earlierMonths: "For earlier months, set the period to all time.",

  champions: "👑 **Champions**",
  noChampions:
    "No champions here yet. Win a `/mexico party` of five or more, or lead the leaderboard when a month ends.",
  latestParties: "Latest parties",
  partyWin: (name: string, seats: number, day: string): string =>
    `${day} ${name} won a party of ${seats} players`,
  mostTitles: "Most titles",
  titles: (name: string, titles: number): string => `${name} ${counted(titles, "title")}`,
  moreMonths: (months: number): string => `And ${counted(months, "earlier month")}.`,
  deletedPlayer: "*Someone (record deleted)*",
  parties: "Parties",
  finalsReached: (finals: number): string => `🏁 **${counted(finals, "final")}**`,
  titlesWon: (titles: number): string => `🏆 **${counted(titles, "title")}**`,
  tooFewDice: "too few to judge",
  usualDice: "nothing unusual",
  unusualDice: "**unusually uneven**",
  monthLeaders: { classic: "Luckiest by month", live: "Live leaders by month" },
  boards: { classic: "Luck (classic)", live: "Live" },
  leaderboardKeys: {
    classic: "Wins above chance, then wins/games. The dice alone decide.",
    live: "Wins above chance, then wins/games. Playing more earns nothing.",
  },
  wonOf: (wins: number, games: number): string => `Won ${decimal(wins)} of ${counted(games, "game")}`,
  placeThisMonth: (place: number): string => `Place **${place}** this month`,
  unranked: "⏸️ Unranked this month",
  unrankedUntil: (day: string): string =>
    `⏸️ Unranked until ${day}, after a deleted record. Games before then count on no leaderboard.`,
  deletionUnranks:
    "If you have a record, you are then **unranked until next month** (UTC). What you play until then, the daily included, never counts on a leaderboard.",
};
