import { dotted, nameList } from "../cards/layout.ts";
import { countdown, escapeName } from "../discord/markdown.ts";
import type { Message } from "../discord/message.ts";
import type { Lobby } from "../flow/table-game.ts";
import { MOST_PARTY_SEATS } from "../games/game.ts";
import { tableRow } from "./buttons.ts";
import { invitation, openingCard } from "./cards.ts";
import { compose } from "./compose.ts";
import type { Scene } from "./scene.ts";

/** What an embed has room for, beside the lobby's own words. */
const ROOM_FOR_NAMES = 3600;

/** Everyone, or if their names are too long for that, those who joined last. */
function whoIsIn({ game, format, text }: Scene): string {
  const names = game.seats.map((_, seat) => format.name(seat));
  while (dotted(...names).length > ROOM_FOR_NAMES) names.shift();
  const hidden = game.seats.length - names.length;
  return dotted(nameList(names), hidden > 0 && text.party.earlierJoiners(hidden));
}

export function partyLobby(scene: Scene, lobby: Lobby): Message {
  const { game, text } = scene;
  const lines = [
    whoIsIn(scene),
    game.seats.length < MOST_PARTY_SEATS
      ? text.party.heading(game.seats.length, MOST_PARTY_SEATS)
      : text.party.full(game.seats.length),
    text.party.starts(escapeName(game.starter.name)),
    `-# ${text.lobby.closes(countdown(lobby.dueAt))}`,
  ];
  return compose({
    ...invitation(scene, lobby),
    cards: [openingCard(scene), { lines, tone: "turn" }],
    rows: [tableRow(scene, ["join", "leave", "start", "cancel"])],
  });
}
