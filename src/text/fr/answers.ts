import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const answers: Catalogue["answers"] = {
  noRounds: "Aucune manche n'a encore été jouée.",
  rounds: (rounds) => `📜 ${counted(rounds, "manche")}.`,
  roundsSoFar: (rounds) => `📜 ${counted(rounds, "manche")} pour l'instant.`,
  verifyTitle: "🔏 Vérifier les dés",
  verifyIntro:
    "Chaque dé vient d'une graine secrète, tirée avant la manche 1. Son SHA-256, l'empreinte, a ses 12 premiers chiffres dans le premier message.",
  commitment: "**Empreinte**",
  seed: "**Graine**",
  replay: "**Rejoue la partie** dans une copie de Dice Cup",
  replayFromFile: "**Rejoue la partie** dans une copie de Dice Cup avec la commande du fichier.",
  seedLater: "Appuie de nouveau sur Vérifier après le résultat pour obtenir la graine.",
  whatItProves:
    "Si tu as noté l'empreinte, la graine prouve que les dés étaient fixés avant la manche 1 et que personne " +
    "n'a pu les changer ensuite. La personne qui héberge ce bot a tout de même pu les choisir ou les connaître d'avance.",
  method:
    "Le bloc i vaut HMAC-SHA256(graine, i en décimal), à partir de 0. Chaque octet inférieur à 252 donne le dé octet % 6 + 1, " +
    "place par place, de gauche à droite.",
};
