import { compose } from "../../discord/compose.ts";
import { mention } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import { modeOf, type Notice } from "../../setup/modes.ts";
import { at } from "../../util.ts";
import { isPerson, type TableGame, winnersOf } from "../flow/game.ts";
import type { Scene } from "./scene.ts";

// The short messages that ping people who may not be watching.

interface Addressed {
  readonly to: readonly string[];
  readonly words: (tags: string) => string;
}

/** A tag and its space take up to 24 of a message's 2,000 characters, so a full party needs two messages. */
const TAGS_A_MESSAGE = 75;
const START_NOTICES: readonly Notice[] = ["start", "rest of start"];

export function startNotices({ pingedAtStart = [] }: TableGame): Notice[] {
  return START_NOTICES.slice(0, Math.ceil(pingedAtStart.length / TAGS_A_MESSAGE));
}

/** The notices that the game's stage calls for. Someone who plays alone needs none. */
export function noticesOf(game: TableGame): Notice[] {
  const { name } = game.stage;
  if (name === "cancelled" || game.seats.filter(isPerson).length < 2) return [];
  if (name !== "lobby" && name !== "finished") return startNotices(game);
  const notice = modeOf(game).notices[name];
  return notice ? [notice] : [];
}

function startNotice({ game: { pingedAtStart = [] }, text }: Scene, from: number): Addressed {
  return { to: pingedAtStart.slice(from, from + TAGS_A_MESSAGE), words: text.lobby.partyStarts };
}

/** `lastToPress` is the id of whoever made the latest press, and so has seen the game already. */
const NOTICES: Readonly<Record<Notice, (scene: Scene, lastToPress?: string) => Addressed>> = {
  "first join": ({ game, format, text }: Scene, lastToPress?: string): Addressed => ({
    to: game.starter.id === lastToPress ? [] : [game.starter.id],
    words: (tags) => text.lobby.firstJoin(tags, format.name(1)),
  }),
  start: (scene: Scene): Addressed => startNotice(scene, 0),
  "rest of start": (scene: Scene): Addressed => startNotice(scene, TAGS_A_MESSAGE),
  result: ({ game, format, text }: Scene, lastToPress?: string): Addressed => ({
    to: game.seats
      .filter(isPerson)
      .map(({ id }) => id)
      .filter((id) => id !== lastToPress && !game.left.includes(id)),
    words: (tags) => `${tags} 🏆 ${text.table.won(winnersOf(game).map(format.name))}`,
  }),
  champion: ({ game, text }: Scene): Addressed => ({
    to: winnersOf(game).flatMap((seat) => at(game.seats, seat).id ?? []),
    words: text.party.championPing,
  }),
};

/** Nothing if there is nobody to tell. */
export function noticeMessage(scene: Scene, notice: Notice, lastToPress?: string): Message | undefined {
  const { to, words } = NOTICES[notice](scene, lastToPress);
  return to.length > 0 ? compose({ content: words(to.map(mention).join(" ")), pings: to }) : undefined;
}
