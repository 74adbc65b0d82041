import { counted } from "./grammar.ts";

function tryAgainIn(seconds: number): string {
  return `Try again in ${seconds <= 60 ? counted(seconds, "second") : counted(Math.ceil(seconds / 60), "minute")}.`;
}

function atMidnight(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return `at midnight UTC, in ${minutes <= 90 ? counted(minutes, "minute") : `about ${Math.round(minutes / 60)} hours`}`;
}

export const limitRefusals = {
  repliesArePrivate: (): string =>
    "This server shows my replies only to you, so nobody else could see the game. " +
    "Ask an admin to add Dice Cup, or play a classic game alone.",
  channelLimit: (most: number, seconds: number): string =>
    `A channel can start ${counted(most, "game")} a minute. ${tryAgainIn(seconds)}`,
  personLimit: (most: number, seconds: number): string =>
    `You can start ${most} games an hour. ${tryAgainIn(seconds)}`,
  allowanceUsed: (seconds: number): string =>
    `You have started your share of today's games. Come back ${atMidnight(seconds)}. You can still join other people's.`,
  allowanceTooLow: (seconds: number): string =>
    "This game is too long for what is left of your share of today's games. " +
    `Try a short classic game, or come back ${atMidnight(seconds)}.`,
  settingsInDm: (): string =>
    "Settings belong to a server, so ask for them there. Games in DMs use the defaults.",
  onlyManagersChangeSettings: (): string =>
    "Changing a setting takes the Manage Server permission. Anyone can see them.",
  settingNotAChoice: (name: string, choices: readonly string[]): string =>
    `Nothing was changed: ${name} must be one of ${choices.join(", ")}.`,
  settingOutOfRange: (name: string, min: number, max: number): string =>
    `Nothing was changed: ${name} must be a whole number from ${min} to ${max}.`,
  settingsLimit: (most: number, seconds: number): string =>
    `A server can change its settings ${most} times a day. Try again ${atMidnight(seconds)}.`,
  tagSwitchLimit: (most: number, seconds: number): string =>
    `You can turn tags back on ${most} times a day, so they stay off. Try again ${atMidnight(seconds)}.`,
  dailyClosed: (): string => "That daily has closed. Type /dice daily for today's.",
  dailyDeleted: (seconds: number): string =>
    `Today's attempt was deleted with your records, and there is only one a day. Come back ${atMidnight(seconds)}.`,
  dailyShared: (): string => "You have already shared this result.",
  backupLimit: (most: number, seconds: number): string =>
    `A server can make ${most} backups a day. Try again ${atMidnight(seconds)}.`,
  restoreLimit: (seconds: number): string =>
    `This server has had all of today's tries at restoring and erasing. Try again ${atMidnight(seconds)}.`,
  changeOverAllowance: (seconds: number): string =>
    `Nothing was changed: this takes more than is left of your daily share. Ask another manager, or try again ${atMidnight(seconds)}.`,
};
