import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, percent } from "./grammar.ts";

export const chart: Catalogue["chart"] = {
  summary: (rounds: number, start: number): string =>
    `Gráfico de la probabilidad de ganar de cada participante durante ${counted(rounds, "ronda")}, desde ${percent(start)} por cabeza.`,
  wonFrom: (name: string, chance: number, round: number): string =>
    `${name} ganó después de caer a ${percent(chance)} tras la ronda ${grouped(round)}.`,
  wonWithoutDip: (name: string): string => `${name} ganó sin bajar nunca de ahí.`,
  peaked: (name: string, chance: number, round: number): string =>
    `${name} alcanzó su máximo, ${percent(chance)}, tras la ronda ${grouped(round)}.`,
  neverRose: (name: string): string => `${name} nunca subió.`,
  title: (game: string): string => `${game}: ¿quién iba ganando?`,
  chanceAxis: "Probabilidad de ganar",
  roundAxis: "Ronda",
  chanceTick: (chance: number): string => percent(chance),
  roundTick: (round: number): string => grouped(round),
  place: (place: number): string => `Puesto ${place}`,
};
