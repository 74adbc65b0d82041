import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, percent } from "./grammar.ts";

export const chart: Catalogue["chart"] = {
  summary: (rounds, start) =>
    `Graphique des chances de victoire sur ${counted(rounds, "manche")}, avec ${percent(start)} par personne au départ.`,
  wonFrom: (name, chance, round) =>
    `${name} a gagné malgré un creux à ${percent(chance)} après la manche ${grouped(round)}.`,
  wonWithoutDip: (name) => `${name} a gagné sans jamais descendre plus bas.`,
  peaked: (name, chance, round) =>
    `${name} a culminé à ${percent(chance)} après la manche ${grouped(round)}.`,
  neverRose: (name) => `${name} n'a jamais fait mieux.`,
  title: (game: string): string => `${game}\u00a0: qui menait\u00a0?`,
  chanceAxis: "Chances de victoire",
  roundAxis: "Manche",
  chanceTick: (chance: number): string => percent(chance),
  roundTick: (round: number): string => grouped(round),
  place: (place: number): string => `${place}${place === 1 ? "re" : "e"} place`,
};
