import { dotted } from "../../cards.ts";
import { privateReply } from "../../discord/compose.ts";
import { escapeName } from "../../discord/markdown.ts";
import type { Reply } from "../../discord/reply.ts";
import { gameNamed } from "../../games/list.ts";
import { variantOf } from "../../setup/setup.ts";
import { drawButton, row } from "../../table/views/buttons.ts";
import { MODE_VIEWS } from "../../table/views/scene.ts";
import type { Catalogue } from "../../text/languages.ts";
import { isRefusal, type Refusal } from "../../text/refusal.ts";
import { SECOND } from "../../util.ts";
import type { DailyAttempt } from "../daily/attempts.ts";
import { PLAY } from "../daily/view.ts";
import type { OwnGame } from "./queries.ts";

/** With their links, this many fit a card. */
const MOST_LISTED = 15;

function gameLines(
  own: OwnGame,
  person: string,
  guild: string | undefined,
  now: number,
  text: Catalogue,
): string[] {
  const { isLobby, waitsFor, toThrow, since, message } = own.status;
  const words = text.games;
  const isYours = waitsFor.includes(person);
  const name = variantOf(own).title ?? gameNamed(own.game).view.text(text).title;
  const title = dotted(name, MODE_VIEWS[own.mode].label(text));
  const address = ["https://discord.com/channels", guild ?? "@me", own.channel, message]
    .filter(Boolean)
    .join("/");
  const others = toThrow === undefined ? words.running : words.theirTurn(escapeName(toThrow));
  const lobby = isYours ? words.lobbyWaitsForYou : words.lobby;
  return [
    `${isYours ? "👉" : "▫️"} **${own.channel ? `[${title}](${address})` : title}**`,
    `-# ${dotted(isLobby ? lobby : isYours ? words.yourTurn : others, words.waited(Math.ceil((now - since) / SECOND)))}`,
  ];
}

/** Those that wait for this person come first, and then those that have waited longest. */
export function gamesReply(
  games: readonly OwnGame[],
  daily: DailyAttempt | Refusal | undefined,
  { person, guild }: { readonly person: string; readonly guild?: string },
  now: number,
  text: Catalogue,
): Reply {
  const words = text.games;
  const isYours = ({ status }: OwnGame): number => Number(status.waitsFor.includes(person));
  const inOrder = games.toSorted((a, b) => isYours(b) - isYours(a) || a.status.since - b.status.since);
  const canPlay = !daily || (!isRefusal(daily) && !daily.standing);
  const dailyLine = !daily ? words.dailyNotPlayed : canPlay ? words.dailyUnfinished : words.dailyPlayed;
  const lines = [
    ...inOrder.slice(0, MOST_LISTED).flatMap((own) => gameLines(own, person, guild, now, text)),
    ...(games.length > MOST_LISTED ? [words.more(games.length - MOST_LISTED)] : []),
    ...(games.length === 0 ? [words.none] : []),
    "",
    dailyLine,
  ];
  return privateReply({
    content: text.table.previewsOff,
    cards: [{ title: words.title, lines, tone: "opening" }],
    rows: canPlay ? [row([drawButton(PLAY, text.attempt.play, "go")])] : [],
  });
}
