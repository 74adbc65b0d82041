import type { TypedWords } from "../catalogue.ts";

export const words: TypedWords = {
  help: ["help", "rules"],
  joining: "with and vs versus against me setup race first play chip chips point points pts each at of".split(
    " ",
  ),
  modes: { classic: [], live: [], slow: [], party: [] },
  labels: { buyIn: ["buyin"], bet: ["bet"], lives: ["lives", "life"], target: ["target", "to"] },
};
