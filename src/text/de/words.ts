import type { TypedWords } from "../catalogue.ts";

export const words: TypedWords = {
  help: ["hilfe", "regeln", "anleitung"],
  joining:
    "mit und gegen bis zu auf ich mir mich spiel spiele spielen chip chips punkt punkte punkten pkt je".split(
      " ",
    ),
  modes: { classic: ["klassisch"], live: [], slow: ["langsam"], party: ["turnier"] },
  labels: { buyIn: [], bet: ["einsatz"], lives: ["leben"], target: ["ziel"] },
};
