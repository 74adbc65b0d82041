import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const settings: Catalogue["settings"] = {
  title: "⚙️ Instellingen van deze server",
  saved: "Opgeslagen. Spellen die vanaf nu starten, gebruiken deze instellingen.",
  footer: "Wie de machtiging Server beheren heeft, kan dit wijzigen met de opties van /dice settings.",
  value: (name, value, isDefault) => `**${name}: ${value}**${isDefault ? " (standaard)" : ""}`,
  meanings: {
    mexico: (rules: string): string =>
      rules === "mexen"
        ? "Mexico met live en slow is Mexen. Het woord `pub` kiest de kroegregels."
        : "Mexico met live en slow volgt de kroegregels. Het woord `mexen` kiest Mexen.",
    display: (display) =>
      display === "compact" ? "Een spel is één kort bericht." : "Een spel toont elke ronde.",
    solo: (solo) =>
      solo === "private"
        ? "Een klassiek spel zonder vrienden is alleen zichtbaar voor wie het start."
        : "Iedereen ziet een klassiek spel zonder vrienden.",
    language: (name) =>
      name
        ? `Taal van openbare berichten: ${name}.`
        : "Openbare berichten zijn in de taal van de server, of anders in die van wie het spel start.",
    turn: (seconds) => `In een live spel heb je ${counted(seconds, "seconde", "seconden")} per worp.`,
    starts: (games) => `Een kanaal kan ${counted(games, "spel", "spellen")} per minuut starten.`,
  },
  options: {
    display: "Toon elke ronde, of houd elk spel bij één kort bericht",
    solo: "Wie een klassiek spel zonder vrienden ziet: iedereen, of alleen wie het start",
    turn: "Seconden per worp in een live spel, van 10 tot 180",
    starts: "Spellen die een kanaal per minuut kan starten, van 1 tot 6",
    language: "De taal van openbare berichten; privéantwoorden volgen de taal van de lezer",
    mexico: "De regels van Mexico met live en slow, tenzij het commando pub of mexen noemt",
    reset: "Zet één instelling, of allemaal, terug naar de standaard",
  },
};
