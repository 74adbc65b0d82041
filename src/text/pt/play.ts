import type { Catalogue } from "../catalogue.ts";

export const play: Catalogue["play"] = {
  challenge: "Desafiar nos dados",
  friends: "Escolha a galera ou jogue contra a casa",
  guests: "Escolha quem avisar",
  game: "Jogo",
  way: "Modo de jogar",
  nextTime: (command: string): string => `Da próxima vez você pode digitar ${command}`,
  modes: {
    classic: { name: "Clássico", line: "Só assista: os dados decidem." },
    live: { name: "Ao vivo", line: "Cada um na sua vez, e você escolhe quando parar." },
    slow: { name: "Lento", line: "Ao longo de dias, com um aviso a cada vez." },
    party: { name: "Torneio", line: "Um mata-mata para até 100." },
  },
  variants: {
    pub: "Role ou pare; um 21 de quem abre dobra a aposta.",
    mexen: "Mantenha um 1 ou 2, e cada 21 aumenta a aposta.",
  },
};
