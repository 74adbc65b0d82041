import type { Catalogue } from "../catalogue.ts";

export const play: Catalogue["play"] = {
  challenge: "Zum Würfeln herausfordern",
  friends: "Wähle Leute oder spiel gegen das Haus",
  guests: "Wähle, wen du anpingst",
  game: "Spiel",
  way: "Spielweise",
  nextTime: (command: string): string => `Nächstes Mal kannst du ${command} tippen`,
  modes: {
    classic: { name: "Klassisch", line: "Lehn dich zurück, die Würfel entscheiden." },
    live: { name: "Live", line: "Jetzt reihum würfeln und selbst entscheiden." },
    slow: { name: "Slow", line: "Reihum über Tage, mit Ping zu jedem Zug." },
    party: { name: "Party", line: "Ein K.-o.-Turnier für bis zu 100." },
  },
  variants: {
    pub: "Würfeln oder bleiben; eine vorgelegte 21 verdoppelt.",
    mexen: "Halte eine 1 oder 2, und jede 21 erhöht den Einsatz.",
  },
};
