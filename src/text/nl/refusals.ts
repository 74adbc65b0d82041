import type { Catalogue } from "../catalogue.ts";
import { backupRefusals } from "./refusals-backup.ts";
import { limitRefusals } from "./refusals-limits.ts";
import { setupRefusals } from "./refusals-setup.ts";

/** Plain text, not Markdown: a refusal is escaped as a whole, since it may quote what was typed. */
export const refusals: Catalogue["refusals"] = {
  ...setupRefusals,
  ...limitRefusals,
  ...backupRefusals,

  failure: () => "Er ging iets mis aan mijn kant. Probeer het zo nog eens.",
  quotaSpent: () => "De gratis hosting van deze bot is op voor vandaag. Om 00:00 UTC is hij er weer.",
  unknownCommand: () => "Dat commando ken ik niet.",
  unknownButton: () => "Die knop ken ik niet.",

  tableFull: () => "Alle tien de plekken zijn bezet.",
  seatsKept: () => "De overige plekken zijn gereserveerd voor genodigden.",
  partyFull: (most) => `Dit toernooi zit vol: er doen ${most} spelers mee.`,
  partyNeedsTwo: () => "Voor een toernooi zijn minstens twee spelers nodig. Wacht tot er iemand meedoet.",
  notInParty: () => "Je doet niet mee aan dit toernooi.",
  onlyStarterSkips: (starter) =>
    `Alleen ${starter} of een moderator kan naar het einde van een toernooi springen.`,
  rematchWithNobody: () =>
    "De anderen in dit spel hebben tags uitgezet, dus alleen zij kunnen om revanche vragen.",
  noBot: () => "Er is geen bot om weg te halen.",
  botsRemovedTooOften: () =>
    "Er zijn in deze lobby te vaak bots weggehaald. Start het spel, of open een nieuwe lobby.",
  onlyStarterRemovesBots: (starter) => `Alleen ${starter} kan een bot weghalen.`,
  alreadySeated: () => "Je zit al aan tafel.",
  joinedTooOften: () => "Je hebt deze lobby te vaak verlaten om nog mee te doen.",
  noSeatToLeave: () => "Je zit niet aan deze tafel, dus je kunt hem niet verlaten.",
  startedWithYou: () => "Het spel is begonnen, en jij doet mee.",
  lobbyClosed: () => "Die lobby is gesloten. Je kunt er zelf een openen.",
  onlyStarterCancels: (starter) => `Alleen ${starter} of een moderator kan dit spel annuleren.`,
  onlyStarterAddsBots: (starter) => `Alleen ${starter} kan een bot toevoegen.`,
  onlyStarterStarts: (starter: string): string => `Alleen ${starter} of een moderator kan dit spel starten.`,

  gameOver: () => "Dit spel is afgelopen.",
  noSeat: () => "Je doet niet mee aan dit spel. Je kunt er zelf een starten.",
  knockedOut: () => "Je ligt uit dit spel.",
  youLeft: () => "Je hebt dit spel verlaten, en het huis speelt voor je.",
  nobodyIsLate: () => "Het spel wacht op niemand.",
  yourOwnTurn: () => "Je bent zelf aan de beurt.",
  notLateYet: (name, hours) =>
    `${name} heeft 24 uur voor een worp. Over ${hours} uur kun je het huis laten spelen.`,
  onAutopilot: () => "Je staat op de automatische piloot. Druk op ‘Ik ben terug’ om weer zelf te spelen.",
  notOnAutopilot: () => "Je staat niet op de automatische piloot.",
  notYourTurn: (name) => `${name} is aan de beurt.`,
  timeRanOut: (name) => `Je tijd was om, dus het huis heeft voor je gespeeld. ${name} is aan de beurt.`,
  earlierThrow: () =>
    "Die knop hoorde bij een eerdere worp, dus er is niets veranderd. Het spel is al verder.",
  throwFirst: () => "Je moet eerst gooien.",
  noSuchDie: () => "Die dobbelsteen bestaat niet, dus je kunt hem niet vasthouden.",
  everyDieHeld: () => "Je houdt alle stenen vast. Laat er een los, of pas.",
  onlyModeratorEnds: () =>
    "Alleen een moderator kan een spel stoppen waaraan anderen hebben meegedaan. Je kunt het wel verlaten.",
  onlyPlayersSkip: () => "Alleen de spelers van dit spel en moderators kunnen naar het einde springen.",

  onlyPlayersRematch: () => "Alleen de spelers van dit spel kunnen om revanche vragen. Start er zelf een!",
  notFinished: () => "Dit spel is nog niet afgelopen.",
  tooLongForLive: () => "Dit spel is te lang om live te spelen.",
  alreadyStarted: () => "Het volgende spel is al gestart. ",
  slowToStart: (): string =>
    "Ik ben even traag, dus er is niets gestart of geteld. Probeer het nog een keer.",
  gameDeleted: () => "Dit spel is er niet meer: spellen worden na 30 dagen gewist.",
  spendingCap: (): string =>
    "Deze bot heeft de bestedingslimiet van zijn host bereikt. Hij is terug zodra die wordt verhoogd of vernieuwd.",
  alreadyUnderWay: (): string =>
    "Het volgende spel is al bezig. Als het bord weg is, komt het hieronder terug.",
  stillInCannotSkip: (): string => "Er wordt gegooid, dus wie nog meedoet, mag niet naar het einde springen.",
  notAServerId: (): string =>
    "Dat is geen server-ID. Geef de 17 tot 20 cijfers, of een link naar een bericht daar.",
};
