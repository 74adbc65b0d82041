import { dotted, nameList } from "../../cards.ts";
import { compose } from "../../discord/compose.ts";
import { countdown, escapeName } from "../../discord/markdown.ts";
import type { Message } from "../../discord/message.ts";
import { MOST_PARTY_SEATS } from "../../games/game.ts";
import { lobbyRulesOf, modeOf } from "../../setup/modes.ts";
import { SECOND } from "../../util.ts";
import type { Lobby } from "../flow/game.ts";
import { awaited, FEWEST_LIVE_SEATS, startsByItself } from "../flow/lobby.ts";
import { tableRow } from "./buttons.ts";
import { invitation, openingCard } from "./cards.ts";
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

function partyLobby(scene: Scene, lobby: Lobby): Message {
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

export function lobbyMessage(scene: Scene, lobby: Lobby): Message {
  const { game } = scene;
  if (!lobbyRulesOf(game).keepsSeats) return partyLobby(scene, lobby);
  const text = scene.text.lobby;
  const starter = escapeName(game.starter.name);
  const missing = awaited(game, lobby).map(({ name }) => escapeName(name) || text.unnamedFriend);
  const declined = lobby.declined.map(({ name }) => escapeName(name) || text.unnamedFriend);
  const smallPrint = [
    modeOf(game).overDays ? text.slow : text.live(game.pace.turn / SECOND),
    ...(game.seats.length + missing.length < FEWEST_LIVE_SEATS ? [text.houseFills] : []),
    text.closes(countdown(lobby.dueAt)),
  ];
  const lines = [
    text.heading,
    missing.length > 0 && startsByItself(game) ? text.startsWithInvited(starter) : text.starts(starter),
    ...(missing.length > 0 ? [text.waitingFor(dotted(...missing))] : []),
    ...(declined.length > 0 ? [text.declined(dotted(...declined))] : []),
    `-# ${smallPrint.join(" ")}`,
  ];
  return compose({
    ...invitation(scene, lobby),
    cards: [openingCard(scene), { lines, tone: "turn" }],
    rows: [tableRow(scene, ["join", "leave", "start"]), tableRow(scene, ["bot", "unbot", "cancel"])],
  });
}
