import type { Catalogue } from "../catalogue.ts";
import { counted, grouped, percent } from "./grammar.ts";

export const chart: Catalogue["chart"] = {
  summary: (rounds, start) =>
    `Gráfico da chance de vitória de cada participante em ${counted(rounds, "rodada")}, começando com ${percent(start)} para cada.`,
  wonFrom: (name, chance, round) =>
    `${name} venceu depois de cair para ${percent(chance)} após a rodada ${grouped(round)}.`,
  wonWithoutDip: (name) => `${name} venceu sem ficar abaixo disso.`,
  peaked: (name, chance, round) =>
    `${name} teve um pico de ${percent(chance)} após a rodada ${grouped(round)}.`,
  neverRose: (name) => `${name} nunca subiu.`,
  title: (game: string): string => `${game}: quem estava na frente?`,
  chanceAxis: "Chance de vitória",
  roundAxis: "Rodada",
  chanceTick: (chance: number): string => percent(chance),
  roundTick: (round: number): string => grouped(round),
  place: (place: number): string => `${place}º lugar`,
};
