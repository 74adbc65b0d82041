import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const settings: Catalogue["settings"] = {
  title: "⚙️ Ajustes de este servidor",
  saved: "Guardado. Las partidas que empiecen a partir de ahora usarán estos ajustes.",
  footer: "Quien tenga el permiso Gestionar servidor puede cambiarlos con las opciones de /dice settings.",
  value: (name: string, value: string | number, isDefault: boolean): string =>
    `**${name}: ${value}**${isDefault ? " (predeterminado)" : ""}`,
  meanings: {
    mexico: (rules: string): string =>
      rules === "mexen"
        ? "México con live y slow es Mexen. La palabra `pub` pide las reglas de bar."
        : "México con live y slow sigue las reglas de bar. La palabra `mexen` pide Mexen.",
    display: (display: string): string =>
      display === "compact"
        ? "Cada partida es un solo mensaje corto."
        : "Cada partida muestra todas las rondas.",
    solo: (solo: string): string =>
      solo === "private"
        ? "Una partida clásica en solitario solo la ve quien la empieza."
        : "Una partida clásica en solitario la ve todo el mundo.",
    language: (name: string | undefined): string =>
      name
        ? `Idioma de los mensajes públicos: ${name}.`
        : "Los mensajes públicos usan el idioma del servidor o, si no lo hay, el de quien empieza la partida.",
    turn: (seconds: number): string => `Una partida en vivo da ${counted(seconds, "segundo")} por tirada.`,
    starts: (games: number): string =>
      `En un canal se puede empezar un máximo de ${counted(games, "partida")} por minuto.`,
  },
  options: {
    display: "Mostrar todas las rondas o dejar cada partida en un solo mensaje corto",
    solo: "Quién ve una partida clásica en solitario: todo el mundo o solo quien la empieza",
    turn: "Segundos por tirada en una partida en vivo, de 10 a 180",
    starts: "Partidas que se pueden empezar por minuto en un canal, de 1 a 6",
    language: "El idioma de los mensajes públicos; las respuestas privadas usan el de cada persona",
    mexico: "Las reglas de México con live y slow, salvo que el comando diga pub o mexen",
    reset: "Devolver un ajuste, o todos, a su valor predeterminado",
  },
};
