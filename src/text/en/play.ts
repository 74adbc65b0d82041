export const play = {
  challenge: "Challenge to dice",
  friends: "Pick friends, or play the house",
  guests: "Pick friends to ping",
  game: "Game",
  way: "Way to play",
  nextTime: (command: string): string => `Next time you can type ${command}`,
  modes: {
    classic: { name: "Classic", line: "Sit back: the dice play it out." },
    live: { name: "Live", line: "Take turns now, by buttons." },
    slow: { name: "Slow", line: "Take turns over days." },
    party: { name: "Party", line: "A knockout that up to 100 can join." },
  },
  /** A line for each variant that has a word of its own, under that word. */
  variants: {
    pub: "Throw or stand; a leader's 21 doubles the bet.",
    mexen: "Keep a 1 or 2, and every 21 raises the stakes.",
  } as Readonly<Record<string, string>>,
};
