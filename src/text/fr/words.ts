import type { TypedWords } from "../catalogue.ts";

export const words: TypedWords = {
  help: ["aide", "règles", "regles", "règle", "regle"],
  joining:
    "avec et contre à a en jusqu'à jusqu'a jusqu’à jusqu’a moi jouer joue course premier jeton jetons point points partie de".split(
      " ",
    ),
  modes: { classic: ["classique"], live: [], slow: ["lente", "lent"], party: ["tournoi"] },
  labels: { buyIn: ["cave"], bet: ["mise"], lives: ["vies", "vie"], target: ["objectif"] },
};
