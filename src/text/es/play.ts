import type { Catalogue } from "../catalogue.ts";

export const play: Catalogue["play"] = {
  challenge: "Retar a los dados",
  friends: "Elige a tu gente o juega contra la casa",
  guests: "Elige a quién avisar",
  game: "Juego",
  way: "Forma de jugar",
  nextTime: (command: string): string => `La próxima vez puedes escribir ${command}`,
  modes: {
    classic: { name: "Clásica", line: "Solo mira: los dados deciden." },
    live: { name: "En vivo", line: "Por turnos, y tú eliges cuándo plantarte." },
    slow: { name: "Lenta", line: "Durante días, con un aviso en cada turno." },
    party: { name: "Torneo", line: "Una eliminatoria de hasta 100 personas." },
  },
  variants: {
    pub: "Tira o plántate; un 21 de quien abre dobla la apuesta.",
    mexen: "Guarda un 1 o un 2, y cada 21 sube la apuesta.",
  },
};
