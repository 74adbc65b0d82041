import { counted } from "./grammar.ts";
import { backupRefusals } from "./refusals-backup.ts";
import { limitRefusals } from "./refusals-limits.ts";
import { setupRefusals } from "./refusals-setup.ts";

/** Plain text, not Markdown: a refusal is escaped as a whole, since it may quote what was typed. */
export const refusals = {
  ...setupRefusals,
  ...limitRefusals,
  ...backupRefusals,

  failure: (): string => "Something went wrong on my side. Please try again in a moment.",
  quotaSpent: (): string => "This bot has used up its free hosting for today. It is back at 00:00 UTC.",
  unknownCommand: (): string => "I don't know that command.",
  unknownButton: (): string => "I don't know that button.",

  tableFull: (): string => "All ten seats are taken.",
  seatsKept: (): string => "The seats that are left are kept for invited friends.",
  partyFull: (most: number): string => `This party is full: it has ${most} players.`,
  partyNeedsTwo: (): string => "A party needs two or more. Wait for someone to join.",
  notInParty: (): string => "You did not join this party.",
  onlyStarterSkips: (starter: string): string =>
    `Only ${starter} or a moderator can skip to the end of a party.`,
  rematchWithNobody: (): string =>
    "The others in this game have turned tags off, so only they can ask for another.",
  noBot: (): string => "There is no bot to remove.",
  botsRemovedTooOften: (): string =>
    "Bots have been removed too often in this lobby. Start it, or open a new one.",
  onlyStarterRemovesBots: (starter: string): string => `Only ${starter} can remove a bot.`,
  alreadySeated: (): string => "You already have a seat.",
  joinedTooOften: (): string => "You have left this lobby too often to join it again.",
  noSeatToLeave: (): string => "You have no seat to leave.",
  startedWithYou: (): string => "The game has started, and you are in it.",
  lobbyClosed: (): string => "That lobby has closed. You can open your own.",
  onlyStarterCancels: (starter: string): string => `Only ${starter} or a moderator can cancel this game.`,
  onlyStarterAddsBots: (starter: string): string => `Only ${starter} can add a bot.`,
  onlyStarterStarts: (starter: string): string => `Only ${starter} or a moderator can start this game.`,

  gameOver: (): string => "This game is over.",
  noSeat: (): string => "You have no seat in this game. You can start your own.",
  knockedOut: (): string => "You are out of this game.",
  youLeft: (): string => "You have left this game, and the house plays for you.",
  nobodyIsLate: (): string => "The game is not waiting for anyone.",
  yourOwnTurn: (): string => "It is your own turn.",
  notLateYet: (name: string, hours: number): string =>
    `${name} has 24 hours for a throw. You can have the house play it in ${counted(hours, "hour")}.`,
  onAutopilot: (): string => "You are on autopilot. Press I'm back to play again.",
  notOnAutopilot: (): string => "You are not on autopilot.",
  notYourTurn: (name: string): string => `It is ${name}'s turn.`,
  timeRanOut: (name: string): string =>
    `Your time ran out, so the house played for you. It is ${name}'s turn.`,
  earlierThrow: (): string =>
    "That button was for an earlier throw, so nothing changed. The board has moved on.",
  throwFirst: (): string => "Throw first.",
  noSuchDie: (): string => "There is no such die to hold.",
  everyDieHeld: (): string => "Every die is held. Release one, or stand.",
  onlyModeratorEnds: (): string =>
    "Only a moderator can end a game that others have sat in. You can leave it.",
  onlyPlayersSkip: (): string => "Only this game's players and moderators can skip to the end.",

  onlyPlayersRematch: (): string => "Only this game's players can ask for another. Start your own!",
  notFinished: (): string => "This game has not finished.",
  tooLongForLive: (): string => "This game is too long to play live.",
  alreadyStarted: (): string => "The next game has already been started. ",
  slowToStart: (): string => "I am slow just now, so nothing was started or counted. Please try again.",
  gameDeleted: (): string => "This game is gone: games are deleted after 30 days.",
  spendingCap: (): string =>
    "This bot has reached its host's spending limit. It is back once the host raises it, or it is renewed.",
  alreadyUnderWay: (): string =>
    "The next game is already under way. If its board is gone, it comes back below.",
  stillInCannotSkip: (): string => "People are throwing, so nobody who is still in may skip to the end.",
  notAServerId: (): string =>
    "That is not a server's id. Give its 17 to 20 digits, or a link to one of its messages.",
};
