import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, percent } from "./grammar.ts";

export const chart: Catalogue["chart"] = {
  summary: (rounds, start) =>
    `Diagramm aller Siegchancen über ${counted(rounds, "Runde", "Runden")}, anfangs je ${percent(start)}.`,
  wonFrom: (name, chance, round) =>
    `${name} gewann nach einem Tiefstand von ${percent(chance)} in Runde ${grouped(round)}.`,
  wonWithoutDip: (name) => `${name} gewann, ohne je darunter zu fallen.`,
  peaked: (name, chance, round) =>
    `${name} stand nach Runde ${grouped(round)} mit ${percent(chance)} am besten da.`,
  neverRose: (name) => `${name} kam nie über den Startwert hinaus.`,
  title: (game: string): string => `${game}: Wer lag vorn?`,
  chanceAxis: "Siegchance",
  roundAxis: "Runde",
  chanceTick: (chance: number): string => percent(chance),
  roundTick: (round: number): string => grouped(round),
  place: (place: number): string => `Platz ${place}`,
};
