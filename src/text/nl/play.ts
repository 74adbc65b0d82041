import type { Catalogue } from "../catalogue.ts";

export const play: Catalogue["play"] = {
  challenge: "Uitdagen om te dobbelen",
  friends: "Kies vrienden of speel tegen het huis",
  guests: "Kies vrienden om te pingen",
  game: "Spel",
  way: "Speelwijze",
  nextTime: (command: string): string => `Typ de volgende keer ${command}`,
  modes: {
    classic: { name: "Klassiek", line: "Leun achterover, de stenen beslissen." },
    live: { name: "Live", line: "Nu om de beurt, en je kiest zelf wanneer je stopt." },
    slow: { name: "Slow", line: "Dagenlang om de beurt, met een ping per beurt." },
    party: { name: "Toernooi", line: "Een afvalrace voor max. 100." },
  },
  variants: {
    pub: "Gooien of passen; 21 van wie begint verdubbelt de inzet.",
    mexen: "Houd een 1 of 2, en elke 21 verhoogt de inzet.",
  },
};
