import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, listed } from "./grammar.ts";

export const buttons: Catalogue["buttons"] = {
  skip: "Vorspulen",
  transcript: "Protokoll",
  verify: "Prüfen",
  rematch: "Revanche",
  live: "Live spielen",
  join: "Dabei",
  leave: "Gehen",
  bot: "Bot dazu",
  unbot: "Bot raus",
  start: "Start",
  cancel: "Abbruch",
  throw: "Würfeln",
  stand: "Bleiben",
  hint: "Tipp",
  back: "Bin zurück",
  playturn: "Haus würfelt",
  mine: "Meine Würfe",
  more: "Mehr",
  quit: "Aussteigen",
  end: "Spiel beenden",
  confirmend: "Ja, beenden",
  review: "Analyse",
};

export const lobby: Catalogue["lobby"] = {
  invited: (tags) => `${tags} Lust auf eine Partie? Hier ist die Einladung!`,
  heading: "### 🪑 Setz dich dazu",
  starts: (starter) =>
    `Wer mitspielen will, drückt **Dabei**. Es geht los, wenn ${starter} auf **Start** drückt.`,
  startsWithInvited: (starter) =>
    `Wer mitspielen will, drückt **Dabei**. Es geht los, wenn ${starter} auf **Start** drückt oder alle Eingeladenen da sind.`,
  waitingFor: (names) => `⏳ Wir warten auf ${names}`,
  unnamedFriend: "jemanden",
  slow: "Du wirst angepingt, wenn du dran bist, und hast 24 Stunden Zeit. Nach 14 Tagen ohne Wurf wird das Spiel abgebrochen. Nach einem Tag dürfen alle am Tisch starten.",
  live: (seconds) =>
    `${counted(seconds, "Sekunde", "Sekunden")} pro Wurf, mit Ping, falls du das Spielbrett übersiehst.`,
  houseFills: "Allein spielst du gegen einen Bot.",
  closes: (countdown) => `Schließt ${countdown}.`,
  declined: (names: string): string => `🙅 Abgesagt: ${names}`,
  firstJoin: (tag: string, name: string): string =>
    `${tag} ${name} ist bei deinem Spiel dabei. Drück **Start**, wenn alle da sind.`,
  partyStarts: (tags: string): string => `🎉 Die Party, bei der du dabei bist, geht los!\n-# ${tags}`,
};

export const menu: Catalogue["menu"] = {
  forPlayers: "Wenn du aussteigst, spielt das Haus für dich weiter, und sein Ergebnis zählt als deins.",
  forOthers: "Lies die bisherigen Runden nach oder prüf die Würfel.",
  confirmEnd: "Dieses Spiel für alle beenden? Niemand gewinnt, und es wird nicht gewertet.",
  left: "Du bist aus dem Spiel ausgestiegen.",
  ended: "Das Spiel ist beendet.",
};

export const board: Catalogue["board"] = {
  toThrow: (tag) => `${tag} ist dran`,

  throwsLeft: (throws) => `🎲 **Noch ${counted(throws, "Wurf", "Würfe")}**`,
  timeLimit: (seconds) => `${decimal(seconds)} s/Wurf`,
  ends: (countdown) => `endet ${countdown}`,
  houseThrowing: (name) => `### 🎲 ${name} würfelt…`,
  timedOut: (name) => `-# ⏱️ Die Zeit für ${name} war um, das Haus hat gespielt.`,
  onAutopilot: (names) => `-# 💤 Auf Autopilot: ${listed(names)}`,
  left: (names) => `-# 🚪 Das Haus spielt für ${listed(names)} weiter`,
  houseFinished: "-# 💤 Niemand hat mehr gedrückt, also hat das Haus zu Ende gespielt.",
  deserted: (countdown) =>
    `### 💤 Alle sind weg\nDrück **Bin zurück**, sonst spielt das Haus ${countdown} zu Ende.`,
  cancelled: {
    empty: "Alle sind gegangen, also wurde die Lobby geschlossen.",
    expired: "Niemand hat auf „Start“ gedrückt, also wurde die Lobby geschlossen.",
    "called off": "Dieses Spiel wurde vor dem Start abgebrochen.",
    ended: "Ein Mod hat dieses Spiel beendet. Niemand gewinnt.",
    stopped: "Die einzige Person am Tisch hat dieses Spiel beendet. Niemand gewinnt.",
    abandoned: "Dieses Spiel hat 14 Tage auf einen Wurf gewartet und wurde abgebrochen. Niemand gewinnt.",
    "too old": "Dieses Spiel lief 90 Tage und wurde abgebrochen. Niemand gewinnt.",
    unshown:
      "Discord konnte das Spielbrett nicht anzeigen, also wurde das Spiel abgebrochen. Niemand gewinnt.",
  },
  slowLimits: "24 Stunden pro Wurf\nAbbruch nach 14 Tagen ohne Wurf",
};
