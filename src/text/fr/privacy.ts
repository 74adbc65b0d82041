import type { Catalogue } from "../catalogue.ts";

export const privacy: Catalogue["privacy"] = {
  title: "🔐 Ce que Dice Cup conserve",
  stored: [
    "**Parties\u00a0:** les identifiants et noms des personnes qui jouent, les dés, les coups et les choix, ceux joués par toi ou avec un conseil, et les dix derniers clics, jusqu'à 30 jours après la fin. Une partie lente peut durer 90 jours.",
    "**Résultats\u00a0:** ton identifiant, ton dernier nom, tes résultats, tes finales, tes titres et le décompte de tes dés sur un serveur, jusqu'à ce que tu les supprimes.",
    "**Défi du jour\u00a0:** tes coups jusqu'à la clôture du jour, et tes totaux, ta série et tes victoires jusqu'à ce que tu les supprimes.",
    "**Limites\u00a0:** qui a lancé une partie, où et quand, qui a reçu un ping, et la part des limites du jour que tu as utilisée, pendant 26 heures au plus.",
    "**Tes choix ici\u00a0:** ton identifiant tant que les mentions sont désactivées, et pendant 121 jours après une suppression.",
    "**Les gestionnaires** peuvent retirer des résultats, ou garder une sauvegarde que ta suppression n'atteint pas.",
    "Rejoindre une partie l'autorise à t'envoyer un ping, même si tu refuses les mentions\u00a0: à ton tour, à la fin d'une partie sur plusieurs jours, au début d'un tournoi et si tu le gagnes.",
    "Il ne peut pas lire tes messages.",
  ],
  inDm: "Un MP ne garde que le défi du jour, et l'oublie après 60 jours sans essai. Pour les résultats et les mentions d'un serveur, utilise `/dice privacy` là-bas.",
  inServer: "### Sur ce serveur",
  tagsAreOn: "🔔 Les autres peuvent t'ajouter à une partie en te mentionnant.",
  tagsAreOff:
    "🔕 Les autres ne peuvent pas t'ajouter à une partie en te mentionnant. Tu peux toujours en lancer ou en rejoindre une.",
  deleted:
    "🗑️ **Tes résultats sont supprimés.** Ta prochaine partie en créera de nouveaux, même si quelqu'un t'y ajoute par une mention ou avec Revanche. Désactive les mentions pour l'éviter.",
  question: "Supprimer tes résultats\u00a0?",
  warning:
    "Tu disparaîtras des stats, des classements, du palmarès et des face-à-face du serveur, et resteras hors classement jusqu'au mois prochain. C'est irréversible.",
  buttons: {
    download: "Télécharger mes données",
    ask: "Supprimer mes résultats",
    keep: "Non, les garder",
    delete: "Oui, supprimer",
    "tags-off": "Refuser les mentions",
    "tags-on": "Accepter les mentions",
    back: "Retour",
  },
  warningInDm: "Cela te retire des classements du défi du jour de ce MP, avec ta série. C'est définitif.",
  deletedInDm: "🗑️ **Tes résultats dans ce MP sont supprimés.**",
  inServerWithId: (id: string): string => `### Sur le serveur ${id}`,
  recordThere: "Tu y as des résultats.",
  noRecordThere: "Tu n'y as aucun résultat. Si tu en attendais, vérifie l'identifiant.",
  deletedThere: "🗑️ **Tes résultats y sont supprimés.**",
  download: "📄 Voici tes données. Les parties n'y sont pas\u00a0: chacune a son historique.",
  nothingToDownload: "Il n'y a aucune donnée à ton sujet à télécharger.",
};
