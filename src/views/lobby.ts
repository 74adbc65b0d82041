import { dotted } from "../cards/layout.ts";
import { countdown, escapeName } from "../discord/markdown.ts";
import type { Message } from "../discord/message.ts";
import { awaited, FEWEST_LIVE_SEATS, startsByItself } from "../flow/lobby.ts";
import type { Lobby } from "../flow/table-game.ts";
import { lobbyRulesOf, modeOf } from "../setup/modes.ts";
import { SECOND } from "../util/time.ts";
import { tableRow } from "./buttons.ts";
import { invitation, openingCard } from "./cards.ts";
import { compose } from "./compose.ts";
import { partyLobby } from "./party-lobby.ts";
import type { Scene } from "./scene.ts";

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
