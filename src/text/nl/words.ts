import type { TypedWords } from "../catalogue.ts";

export const words: TypedWords = {
  help: ["hulp", "uitleg", "regels", "spelregels"],
  joining: "met en tegen tot naar mij me ik speel spelen fiche fiches punt punten elk".split(" "),
  modes: { classic: ["klassiek"], live: [], slow: ["langzaam"], party: ["toernooi"] },
  labels: { buyIn: ["inleg"], bet: ["inzet"], lives: ["levens", "leven"], target: ["doel"] },
};
