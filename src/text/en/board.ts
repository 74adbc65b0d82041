import { counted, decimal, listed } from "./grammar.ts";

export const buttons = {
  skip: "Skip to end",
  transcript: "Transcript",
  verify: "Verify",
  rematch: "Rematch",
  live: "Play live",
  join: "Join",
  leave: "Leave",
  bot: "Add bot",
  unbot: "Remove bot",
  start: "Start",
  cancel: "Cancel",
  throw: "Throw",
  stand: "Stand",
  hint: "Hint",
  back: "I'm back",
  playturn: "Play their turn",
  mine: "My throws",
  more: "More",
  quit: "Leave game",
  end: "End game",
  confirmend: "Yes, end it",
  review: "Review",
};

export const lobby = {
  invited: (tags: string): string => `${tags} you are invited to play!`,
  heading: "### 🪑 Take a seat",
  starts: (starter: string): string => `Anyone can **Join**. It starts when ${starter} presses **Start**.`,
  startsWithInvited: (starter: string): string =>
    `Anyone can **Join**. It starts when ${starter} presses **Start**, or when all who are invited have joined.`,
  waitingFor: (names: string): string => `⏳ Waiting for ${names}`,
  unnamedFriend: "a friend",
  slow: "You are pinged when it is your turn, and have 24 hours for it. After 14 days with no throw, the game is cancelled. After a day, anyone seated may start it.",
  live: (seconds: number): string =>
    `${counted(seconds, "second")} a throw, with a ping if you miss the board.`,
  houseFills: "Alone, you play a bot.",
  closes: (countdown: string): string => `Closes ${countdown}.`,
  declined: (names: string): string => `🙅 Declined: ${names}`,
  firstJoin: (tag: string, name: string): string =>
    `${tag} ${name} has joined your game. Press **Start** when everyone is in.`,
  partyStarts: (tags: string): string => `🎉 The party that you joined is starting!\n-# ${tags}`,
};

/** The private answer to More. */
export const menu = {
  forPlayers: "If you leave, the house plays on for you, and its result is yours.",
  forOthers: "Read the rounds so far, or check the dice.",
  confirmEnd: "End this game for everyone? Nobody wins, and it is not recorded.",
  left: "You have left the game.",
  ended: "The game is ended.",
};

export const board = {
  toThrow: (tag: string): string => `${tag} to throw`,

  throwsLeft: (throws: number): string => `🎲 **${counted(throws, "throw")} left**`,
  timeLimit: (seconds: number): string => `${decimal(seconds)} s a throw`,
  ends: (countdown: string): string => `ends ${countdown}`,
  houseThrowing: (name: string): string => `### 🎲 ${name} is throwing…`,
  timedOut: (name: string): string => `-# ⏱️ ${name} ran out of time, and the house played.`,
  onAutopilot: (names: readonly string[]): string => `-# 💤 On autopilot: ${listed(names)}`,
  left: (names: readonly string[]): string => `-# 🚪 The house plays on for ${listed(names)}`,
  houseFinished: "-# 💤 Nobody was pressing, so the house played the rest.",
  deserted: (countdown: string): string =>
    `### 💤 Everyone is away\nPress **I'm back**, or the house finishes ${countdown}.`,
  cancelled: {
    empty: "Everyone left, so the lobby closed.",
    expired: "Nobody pressed Start, so the lobby closed.",
    "called off": "This game was cancelled before it began.",
    ended: "A moderator ended this game. Nobody wins.",
    stopped: "Its only player ended this game. Nobody wins.",
    abandoned: "This game waited 14 days for a throw, so it was cancelled. Nobody wins.",
    "too old": "This game lasted 90 days, so it was cancelled. Nobody wins.",
    unshown: "Discord could not show the board, so this game was cancelled. Nobody wins.",
  },
  slowLimits: "24 hours a throw\nCancelled after 14 days without one",
};
