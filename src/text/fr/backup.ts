import type { Catalogue } from "../catalogue.ts";

export const backup: Catalogue["backup"] = {
  title: "🗄️ Les résultats de ce serveur",
  lines: [
    "**Sauvegarder** te donne un fichier avec les résultats, les champions, les classements du jour, les paramètres et les choix de mention.",
    "`/dice records restore:` remet ce fichier en place, même sur un nouveau déploiement.",
    "`/dice records remove:` efface les résultats d'une personne. Si elle est partie, colle son identifiant.",
  ],
  buttons: {
    backup: "Sauvegarder",
    ask: "Tout effacer",
    cancel: "Non, ne rien changer",
    erase: "Oui, tout effacer",
    restore: "Oui, restaurer",
    remove: "Oui, effacer",
  },
  unchanged: "Rien n'a été modifié.",
  saved:
    "💾 Voici la sauvegarde. Télécharge-la maintenant, car ce message ne restera pas. Elle contient des identifiants et des noms\u00a0: garde-la pour toi.",
  eraseQuestion: "Effacer les résultats de tout le monde\u00a0?",
  eraseWarning:
    "Cela vide les statistiques, les classements et les champions. Les paramètres et les choix de mention restent. Seule une sauvegarde peut l'annuler\u00a0; sur un très grand serveur, il faut un autre responsable ou un autre jour.",
  erased: "🗑️ Les résultats de ce serveur sont effacés.",
  restoreQuestion: "Restaurer cette sauvegarde\u00a0?",
  file: (date: string, players: string, kilobytes: string): string =>
    `Date\u00a0: **${date}**\nJoueurs\u00a0: **${players}**\nTaille\u00a0: **${kilobytes} Ko**`,
  restoreWarning:
    "Elle remplace les résultats, les champions, les classements et les paramètres du serveur\u00a0: les parties jouées depuis ne comptent plus. Les résultats supprimés et les mentions refusées depuis le restent.",
  restored: "✅ La sauvegarde est restaurée.",
  removeQuestion: "Effacer les résultats de cette personne\u00a0?",
  removeWarning: (person: string): string =>
    `Cela retire ${person} des statistiques, des classements, des champions et des face-à-face, comme une suppression de sa part. Une restauration ne l'annule pas.`,
  removed: (person: string): string => `🗑️ Les résultats de ${person} sont effacés.`,
  noRecord: (person: string): string => `${person} n'a aucun résultat sur ce serveur.`,
};
