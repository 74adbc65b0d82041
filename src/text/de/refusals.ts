import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";
import { backupRefusals } from "./refusals-backup.ts";
import { limitRefusals } from "./refusals-limits.ts";
import { setupRefusals } from "./refusals-setup.ts";

/** Plain text, not Markdown: a refusal is escaped as a whole, since it may quote what was typed. */
export const refusals: Catalogue["refusals"] = {
  ...setupRefusals,
  ...limitRefusals,
  ...backupRefusals,

  failure: () => "Bei mir ist etwas schiefgegangen. Bitte versuch es gleich noch mal.",
  quotaSpent: () =>
    "Dieser Bot hat sein kostenloses Hosting für heute aufgebraucht. Um 00:00 UTC ist er zurück.",
  unknownCommand: () => "Diesen Befehl kenne ich nicht.",
  unknownButton: () => "Diesen Button kenne ich nicht.",

  tableFull: () => "Alle zehn Plätze sind besetzt.",
  seatsKept: () => "Die übrigen Plätze sind für Eingeladene reserviert.",
  partyFull: (most) => `Diese Party ist voll: ${most} Leute sind dabei.`,
  partyNeedsTwo: () => "Für eine Party braucht es mindestens zwei. Warte, bis jemand dazukommt.",
  notInParty: () => "Du bist bei dieser Party nicht dabei.",
  onlyStarterSkips: (starter) => `Nur ${starter} oder ein Mod kann eine Party vorspulen.`,
  rematchWithNobody: () =>
    "Die anderen in diesem Spiel haben Erwähnungen ausgeschaltet, also können nur sie eine Revanche fordern.",
  noBot: () => "Am Tisch sitzt kein Bot, den du entfernen könntest.",
  botsRemovedTooOften: () =>
    "In dieser Lobby wurden zu oft Bots entfernt. Starte das Spiel oder öffne eine neue.",
  onlyStarterRemovesBots: (starter) => `Nur ${starter} kann einen Bot entfernen.`,
  alreadySeated: () => "Du hast schon einen Platz.",
  joinedTooOften: () => "Du hast diese Lobby zu oft verlassen und kannst nicht mehr zurück.",
  noSeatToLeave: () => "Du sitzt gar nicht am Tisch.",
  startedWithYou: () => "Das Spiel hat begonnen, und du bist dabei.",
  lobbyClosed: () => "Diese Lobby ist geschlossen. Du kannst eine eigene öffnen.",
  onlyStarterCancels: (starter) => `Nur ${starter} oder ein Mod kann dieses Spiel abbrechen.`,
  onlyStarterAddsBots: (starter) => `Nur ${starter} kann einen Bot dazuholen.`,
  onlyStarterStarts: (starter: string): string => `Nur ${starter} oder ein Mod kann dieses Spiel starten.`,

  gameOver: () => "Dieses Spiel ist vorbei.",
  noSeat: () => "Du spielst hier nicht mit. Du kannst ein eigenes Spiel starten.",
  knockedOut: () => "Du bist in diesem Spiel ausgeschieden.",
  youLeft: () => "Du bist aus diesem Spiel ausgestiegen, und das Haus spielt für dich.",
  nobodyIsLate: () => "Das Spiel wartet auf niemanden.",
  yourOwnTurn: () => "Du bist selbst dran.",
  notLateYet: (name, hours) =>
    `${name} hat 24 Stunden pro Wurf. In ${counted(hours, "Stunde", "Stunden")} kannst du das Haus würfeln lassen.`,
  onAutopilot: () => "Du bist auf Autopilot. Drück „Bin zurück“, um weiterzuspielen.",
  notOnAutopilot: () => "Du bist nicht auf Autopilot.",
  notYourTurn: (name) => `${name} ist dran.`,
  timeRanOut: (name) => `Deine Zeit war um, also hat das Haus für dich gespielt. ${name} ist dran.`,
  earlierThrow: () =>
    "Der Button gehörte zu einem früheren Wurf, also hat sich nichts geändert. Das Spiel ist schon weiter.",
  throwFirst: () => "Würfle zuerst.",
  noSuchDie: () => "Diesen Würfel gibt es nicht.",
  everyDieHeld: () => "Du hältst alle Würfel. Gib einen frei oder drück „Bleiben“.",
  onlyModeratorEnds: () =>
    "Nur ein Mod kann ein Spiel beenden, bei dem andere mitgespielt haben. Du kannst aber aussteigen.",
  onlyPlayersSkip: () => "Vorspulen können nur Mods und die Leute am Tisch.",

  onlyPlayersRematch: () => "Nur wer mitgespielt hat, kann eine Revanche fordern. Starte dein eigenes Spiel!",
  notFinished: () => "Dieses Spiel ist noch nicht zu Ende.",
  tooLongForLive: () => "Dieses Spiel ist zu lang, um es live zu spielen.",
  alreadyStarted: () => "Das nächste Spiel wurde schon gestartet. ",
  slowToStart: (): string =>
    "Ich bin gerade langsam, also wurde nichts gestartet oder gezählt. Bitte versuch es noch mal.",
  gameDeleted: () => "Dieses Spiel gibt es nicht mehr: Spiele werden nach 30 Tagen gelöscht.",
  spendingCap: (): string =>
    "Dieser Bot hat das Ausgabenlimit seines Hosts erreicht. Er ist zurück, sobald es erhöht oder erneuert wird.",
  alreadyUnderWay: (): string =>
    "Das nächste Spiel läuft schon. Falls sein Spielbrett fehlt, erscheint es unten wieder.",
  stillInCannotSkip: (): string => "Es wird gewürfelt, also darf niemand vorspulen, der noch dabei ist.",
  notAServerId: (): string =>
    "Das ist keine Server-ID. Gib ihre 17 bis 20 Ziffern an oder einen Link zu einer Nachricht dort.",
};
