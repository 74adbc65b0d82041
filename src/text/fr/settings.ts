import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";

export const settings: Catalogue["settings"] = {
  title: "⚙️ Paramètres de ce serveur",
  saved: "C'est enregistré. Les prochaines parties utiliseront ces paramètres.",
  footer: "Avec la permission Gérer le serveur, on peut les modifier par les options de /dice settings.",
  value: (name, value, isDefault) => `**${name}\u00a0: ${value}**${isDefault ? " (par défaut)" : ""}`,
  meanings: {
    mexico: (rules: string): string =>
      rules === "mexen"
        ? "En live et en slow, Mexico se joue en Mexen. Le mot `pub` demande les règles de comptoir."
        : "En live et en slow, Mexico suit les règles de comptoir. Le mot `mexen` demande le Mexen.",
    display: (display) =>
      display === "compact"
        ? "Une partie tient en un message court."
        : "Une partie affiche toutes ses manches.",
    solo: (solo) =>
      solo === "private"
        ? "Une partie classique en solo n'est visible que par la personne qui la lance."
        : "Tout le monde voit une partie classique en solo.",
    language: (name) =>
      name
        ? `Langue des messages publics\u00a0: ${name}.`
        : "Les messages publics sont dans la langue du serveur, ou sinon de la personne qui lance la partie.",
    turn: (seconds) => `Une partie en live laisse ${counted(seconds, "seconde")} par lancer.`,
    starts: (games) => `Un salon peut lancer ${counted(games, "partie")} par minute.`,
  },
  options: {
    display: "Afficher toutes les manches, ou limiter chaque partie à un message court",
    solo: "Qui voit une partie classique en solo\u00a0: tout le monde, ou seulement qui la lance",
    turn: "Secondes par lancer dans une partie en live, de 10 à 180",
    starts: "Parties qu'un salon peut lancer par minute, de 1 à 6",
    language: "La langue des messages publics\u00a0; les réponses privées suivent celle de chaque membre",
    mexico: "Les règles du Mexico en live et en slow, sauf si la commande dit pub ou mexen",
    reset: "Remettre un paramètre, ou tous, à la valeur par défaut",
  },
};
