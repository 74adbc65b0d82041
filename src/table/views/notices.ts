import { compose } from "../../discord/compose.ts";
import { mention } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import { modeOf } from "../../setup/modes.ts";
import { isPerson, matchOf, seatOf, type TableGame, winnersOf } from "../flow/game.ts";
import { hasPressed } from "../flow/party.ts";
import { onAutopilot } from "../flow/turns.ts";
import type { Scene } from "./scene.ts";

// An edit notifies nobody, so people who may not be watching are told by a short new message.

export interface Notice {
  /** It is sent once under this name, for as long as the game calls for it. */
  readonly name: string;
  readonly to: readonly string[];
  readonly words: (tags: string, scene: Scene) => string;
  /** Whoever made the latest press has seen the news, and is left out. */
  readonly sparesLastToPress?: boolean;
}

/** A tag and its space take up to 24 of a message's 2,000 characters, so a full party needs two messages. */
export const TAGS_A_MESSAGE = 75;

function partyNotices(game: TableGame): Notice[] {
  const { stage, seats, pingedAtStart = [] } = game;
  if (stage.name === "throwing" && stage.pingAt === undefined) {
    const to = pingedAtStart.slice(TAGS_A_MESSAGE);
    return [{ name: "rest of start", to, words: (tags, { text }) => text.lobby.partyStarts(tags) }];
  }
  const to = winnersOf(game).flatMap((seat) => (hasPressed(game, seat) && seats[seat]?.id) || []);
  return [{ name: "champion", to, words: (tags, { text }) => text.party.championPing(tags) }];
}

function slowNotices(game: TableGame): Notice[] {
  const { stage, seats, starter, left } = game;
  const seated = seats
    .filter(isPerson)
    .map(({ id }) => id)
    .filter((id) => !left.includes(id));
  if (stage.name === "lobby") {
    const words: Notice["words"] = (tags, { text, format }) => text.lobby.firstJoin(tags, format.name(1));
    return [{ name: `first join ${starter.id}`, to: [starter.id], words, sparesLastToPress: true }];
  }
  if (stage.name === "finished" || stage.name === "cancelled") {
    const words: Notice["words"] = (tags, { text, format }) =>
      stage.name === "finished"
        ? `${tags} 🏆 ${text.table.won(winnersOf(game).map(format.name))}`
        : `${tags} 🚪 ${text.board.cancelled[stage.why]}`;
    return [{ name: "result", to: seated, words, sparesLastToPress: true }];
  }
  const playing = matchOf(game).choice?.playing ?? [];
  const away = seated.filter((id) => onAutopilot(game, id) && playing.includes(seatOf(game, id)));
  const deserted: Notice = {
    name: "deserted",
    to: away,
    words: (tags, { text }) => text.board.desertedPing(tags),
  };
  return [
    ...away.map((id): Notice => ({
      name: `autopilot ${id}`,
      to: [id],
      words: (tags, { text }) => text.board.autopilotPing(tags),
    })),
    ...(stage.name === "deserted" ? [deserted] : []),
  ];
}

/** The notices that the game calls for as it now stands. */
export function noticesOf(game: TableGame): Notice[] {
  const { kind, overDays } = modeOf(game);
  const notices = kind === "party" ? partyNotices(game) : overDays ? slowNotices(game) : [];
  return notices.filter(({ to }) => to.length > 0);
}

/** Nothing if there is nobody to tell. */
export function noticeMessage(scene: Scene, notice: Notice, lastToPress?: string): Message | undefined {
  const to = notice.to.filter((id) => !notice.sparesLastToPress || id !== lastToPress);
  return to.length > 0
    ? compose({ content: notice.words(to.map(mention).join(" "), scene), pings: to })
    : undefined;
}
