import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, percent } from "./grammar.ts";

export const chart: Catalogue["chart"] = {
  summary: (rounds, start) =>
    `Grafiek van ieders winkans over ${counted(rounds, "ronde", "rondes")}. Iedereen begon op ${percent(start)}.`,
  wonFrom: (name, chance, round) =>
    `${name} won, na een dieptepunt van ${percent(chance)} na ronde ${grouped(round)}.`,
  wonWithoutDip: (name) => `${name} won zonder daaronder te zakken.`,
  peaked: (name, chance, round) => `${name} piekte op ${percent(chance)} na ronde ${grouped(round)}.`,
  neverRose: (name) => `${name} kwam nooit hoger.`,
  title: (game: string): string => `${game}: wie stond voor?`,
  chanceAxis: "Winkans",
  roundAxis: "Ronde",
  chanceTick: (chance: number): string => percent(chance),
  roundTick: (round: number): string => grouped(round),
  place: (place: number): string => `${place}e plaats`,
};
