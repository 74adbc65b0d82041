import type { TypedWords } from "../catalogue.ts";

export const words: TypedWords = {
  help: ["ayuda", "reglas"],
  joining:
    "con y e contra a al hasta yo mí mi conmigo jugar juega carrera ficha fichas punto puntos partida de".split(
      " ",
    ),
  modes: {
    classic: ["clásica", "clasica", "clásico", "clasico"],
    live: ["vivo"],
    slow: ["lenta"],
    party: ["torneo"],
  },
  labels: { buyIn: ["entrada"], bet: ["apuesta"], lives: ["vidas", "vida"], target: ["meta"] },
};
