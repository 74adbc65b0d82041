import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, listed } from "./grammar.ts";

export const buttons: Catalogue["buttons"] = {
  skip: "Naar einde",
  transcript: "Verslag",
  verify: "Controleer",
  rematch: "Revanche",
  live: "Speel live",
  join: "Doe mee",
  leave: "Verlaat",
  bot: "Bot erbij",
  unbot: "Bot eruit",
  start: "Start",
  cancel: "Stop",
  throw: "Gooi",
  stand: "Pas",
  hint: "Tip",
  back: "Ik ben terug",
  playturn: "Speel de beurt",
  mine: "Mijn worpen",
  more: "Meer",
  quit: "Verlaat spel",
  end: "Stop spel",
  confirmend: "Ja, stoppen",
  review: "Analyse",
};

export const lobby: Catalogue["lobby"] = {
  invited: (tags) => `${tags} je bent uitgenodigd voor een potje!`,
  heading: "### 🪑 Schuif aan",
  starts: (starter) => `Iedereen mag op **Doe mee** drukken. Het begint als ${starter} op **Start** drukt.`,
  startsWithInvited: (starter) =>
    `Iedereen mag op **Doe mee** drukken. Het begint als ${starter} op **Start** drukt, of als alle genodigden er zijn.`,
  waitingFor: (names) => `⏳ Wachten op ${names}`,
  unnamedFriend: "een gast",
  slow: "Je krijgt een ping als je aan de beurt bent, en hebt dan 24 uur. Na 14 dagen zonder worp vervalt het spel. Na een dag mag iedereen aan tafel starten.",
  live: (seconds) =>
    `${counted(seconds, "seconde", "seconden")} per worp, met een ping als je het bord mist.`,
  houseFills: "In je eentje speel je tegen een bot.",
  closes: (countdown) => `Sluit ${countdown}.`,
  declined: (names: string): string => `🙅 Afgezegd: ${names}`,
  firstJoin: (tag: string, name: string): string =>
    `${tag} ${name} doet mee met je spel. Druk op **Start** als iedereen er is.`,
  partyStarts: (tags: string): string => `🎉 Het toernooi waaraan je meedoet, begint!\n-# ${tags}`,
};

export const menu: Catalogue["menu"] = {
  forPlayers: "Als je weggaat, speelt het huis voor je verder en telt die uitslag voor jou.",
  forOthers: "Lees de rondes tot nu toe, of controleer de dobbelstenen.",
  confirmEnd: "Dit spel voor iedereen stoppen? Niemand wint, en het telt niet mee.",
  left: "Je hebt het spel verlaten.",
  ended: "Het spel is gestopt.",
};

export const board: Catalogue["board"] = {
  toThrow: (tag) => `${tag} mag gooien`,

  throwsLeft: (throws) => `🎲 **Nog ${counted(throws, "worp", "worpen")}**`,
  timeLimit: (seconds) => `${decimal(seconds)} s per worp`,
  ends: (countdown) => `eindigt ${countdown}`,
  houseThrowing: (name) => `### 🎲 ${name} gooit…`,
  timedOut: (name) => `-# ⏱️ ${name} was te laat, dus het huis heeft gespeeld.`,
  onAutopilot: (names) => `-# 💤 Op de automatische piloot: ${listed(names)}`,
  left: (names) => `-# 🚪 Het huis speelt verder voor ${listed(names)}`,
  houseFinished: "-# 💤 Niemand drukte nog, dus het huis speelde de rest.",
  deserted: (countdown) =>
    `### 💤 Iedereen is weg\nDruk op **Ik ben terug**, anders speelt het huis het spel ${countdown} uit.`,
  cancelled: {
    empty: "Iedereen is vertrokken, dus de lobby is gesloten.",
    expired: "Niemand drukte op Start, dus de lobby is gesloten.",
    "called off": "Dit spel is geannuleerd voordat het begon.",
    ended: "Een moderator heeft dit spel gestopt. Niemand wint.",
    stopped: "De enige speler heeft dit spel gestopt. Niemand wint.",
    abandoned: "Dit spel wachtte 14 dagen op een worp en is daarom geannuleerd. Niemand wint.",
    "too old": "Dit spel duurde 90 dagen en is daarom geannuleerd. Niemand wint.",
    unshown: "Discord kon het bord niet tonen, dus dit spel is geannuleerd. Niemand wint.",
  },
  slowLimits: "24 uur per worp\nVervalt na 14 dagen zonder worp",
};
