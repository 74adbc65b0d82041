import { listed, percent } from "./grammar.ts";

/** What every game's messages say, in either mode. */
export const table = {
  unnamedSeat: (number: number): string => `Player ${number}`,
  tryCommand: (command: string): string => `Try \`${command}\``,
  settingUp: "🎲 Setting up the table…",
  live: "live",
  slow: "slow",
  gameNumber: (number: number): string => `game ${number}`,
  commitment: (hash: string): string => `Dice commitment: ${hash}`,
  leftOut: (people: number): string =>
    `Left out: ${people} ${people === 1 ? "person" : "people"} who asked not to be tagged here.`,
  dealtIn: (tags: string, starter: string): string => `${tags} ${starter} dealt you in!`,
  firstRound: (countdown: string): string => `⏳ **Round 1 starts ${countdown}**`,
  round: (number: number): string => `Round ${number}`,
  latestOnly: "-# Only the latest rounds are shown here. Transcript has them all.",
  skipped: "⏩ Skipped to the end. Transcript has every round.",
  won: (winners: readonly string[]): string => `${listed(winners)} won the game!`,
  winners: (names: readonly string[]): string =>
    `🏆 ${names.length > 1 ? "Winners" : "Winner"}: ${listed(names)}`,
  chance(chance: number): string {
    if (chance > 0 && chance < 0.01) return "**<1%**";
    return chance > 0.99 && chance < 1 ? "**>99%**" : `**${Math.round(chance * 100)}%**`;
  },
  chanceKey: "% is the chance of winning",
  comeback: (name: string, chance: number, round: number): string =>
    `📈 **Comeback!** ${name} was down to ${percent(chance)} after round ${round}`,
  series: (scores: string): string => `⚔️ Series: ${scores}`,
  streak: (name: string, wins: number, game: string): string =>
    `🔥 ${name} has won **${wins} in a row** at ${game}`,
  rivals: (name: string, ahead: number, behind: number, rival: string): string =>
    `🤺 Rivals: ${name} **${ahead}–${behind}** ${rival}, all time`,
  plainWin: (game: string, seats: readonly number[]): string =>
    `${game}: ${listed(seats.map((seat) => `Seat ${seat}`))} won the game!`,
  plainCancelled: (game: string): string => `${game}: cancelled.`,
  plainCause: "Discord would not show this game, perhaps because of a name.",
  startingLate: "🎲 Your game is being set up. It will appear here in a moment.",
  previewsOff: "-# No card? Turn on link previews in Settings, Chat.",
  pasteCommand: "Paste the whole command: each long number in it turns back into a friend's tag.",
};
