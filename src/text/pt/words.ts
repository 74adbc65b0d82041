import type { TypedWords } from "../catalogue.ts";

export const words: TypedWords = {
  help: ["ajuda", "regras"],
  joining:
    "com e contra até ate para pra eu mim comigo jogar ficha fichas ponto pontos ao jogo de cada".split(" "),
  modes: { classic: ["clássico", "classico"], live: ["vivo"], slow: ["lento"], party: ["torneio"] },
  labels: { buyIn: ["cacife"], bet: ["aposta"], lives: ["vidas", "vida"], target: ["meta"] },
};
