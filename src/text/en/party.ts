import { counted, listed } from "./grammar.ts";

export const party = {
  mode: "party",
  summary: "A knockout: each heat puts out the lowest third. The last four play a final with two lives each.",
  players: (players: number): string => `🎉 **${counted(players, "player")}**`,
  heading: (players: number, most: number): string =>
    `### 🎉 ${counted(players, "player")} · room for ${most - players} more`,
  starts: (starter: string): string =>
    `Press **Join**, and the dice do the rest. It starts when ${starter} presses **Start**.`,
  earlierJoiners: (people: number): string => `*and ${people} more*`,

  heatOf: (players: number): string => `Heat of ${players}`,
  mexicoFor: (names: readonly string[], more: number): string =>
    `🌶️ **Mexico** for ${listed(more > 0 ? [...names, `${more} more`] : names)}!`,
  outOn: (score: number): string => `### 💥 Out on ${score} or worse`,
  outOnExactly: (score: number): string => `### 💥 Out on ${score}`,
  nobodyOut: "### 🔁 Nobody is out\nToo many tied for lowest.",
  left: (players: number): string => `### ✅ ${players} are left`,
  finalists: "### 🏁 Into the final",
  final: "Final",
  lives: (lives: number): string => counted(lives, "life", "lives"),
  losesLife: (name: string): string => `💔 ${name} loses a life`,
  championOf: (players: number): string => `🎉 Champion of **${counted(players, "player")}**`,
  championPing: (tag: string): string => `🏆 ${tag}, you are the champion!`,

  yourThrows: "Your throws",
  noThrowsYet: "The first round is about to be thrown.",
  youAreOut: "💥 out",
  youLostALife: "💔 a life lost",
  full: (players: number): string => `### 🎉 ${counted(players, "player")} · the party is full`,
  help: {
    title: "🎉 How to play a Mexico party",
    lines: [
      "A knockout for 2 to 100 people. Press **Join**, and the dice do the rest.",
      "### Heats",
      "Everyone throws two dice once, and the lowest third go out. Players tied across that line all stay.",
      "### The final",
      "The last four have two lives each. The lowest score of a round loses one, and the last player left is the champion.",
      "### Best to worst",
      "The higher die is the tens, so 4 and 5 is **54**. **21** beats all, then doubles from **66** to **11**, then **65** down to **31**.",
      "### Try",
      "`/mexico party` open one",
      "`/mexico party @a @b` and ping friends",
    ],
    footer: "With five or more players, the champion gets a title.",
  },
};
