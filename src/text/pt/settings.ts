import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const settings: Catalogue["settings"] = {
  title: "⚙️ Configurações deste servidor",
  saved: "Salvo. Os jogos iniciados a partir de agora usam estas configurações.",
  footer: "Quem tem Gerenciar servidor pode mudar isso com as opções de /dice settings.",
  value: (name, value, isDefault) => `**${name}: ${value}**${isDefault ? " (padrão)" : ""}`,
  meanings: {
    mexico: (rules: string): string =>
      rules === "mexen"
        ? "México com live e slow é Mexen. A palavra `pub` pede as regras de bar."
        : "México com live e slow segue as regras de bar. A palavra `mexen` pede Mexen.",
    display: (display) =>
      display === "compact" ? "Um jogo é uma só mensagem curta." : "Um jogo mostra todas as rodadas.",
    solo: (solo) =>
      solo === "private"
        ? "Um jogo clássico sem amigos só aparece para quem o começou."
        : "Todo mundo vê um jogo clássico sem amigos.",
    language: (name) =>
      name
        ? `Idioma das mensagens públicas: ${name}.`
        : "As mensagens públicas usam o idioma do servidor, ou então o de quem começou o jogo.",
    turn: (seconds) => `Um jogo ao vivo dá ${counted(seconds, "segundo")} por jogada.`,
    starts: (games) => `Um canal pode começar ${counted(games, "jogo")} por minuto.`,
  },
  options: {
    display: "Mostrar todas as rodadas ou resumir cada jogo em uma mensagem curta",
    solo: "Quem vê um jogo clássico sem amigos: todo mundo ou só quem o começou",
    turn: "Segundos por jogada em um jogo ao vivo, de 10 a 180",
    starts: "Jogos que um canal pode começar por minuto, de 1 a 6",
    language: "O idioma das mensagens públicas; as respostas privadas seguem o de quem lê",
    mexico: "As regras do México com live e slow, a menos que o comando diga pub ou mexen",
    reset: "Voltar uma configuração, ou todas, ao padrão",
  },
};
