import type { backupRefusals as english } from "../en/refusals-backup.ts";

export const backupRefusals: typeof english = {
  recordsInDm: (): string => "Les sauvegardes concernent un serveur\u00a0: utilise /dice records là-bas.",
  onlyManagersKeepRecords: (): string =>
    "Il faut la permission Gérer le serveur. Pour tes propres résultats, utilise /dice privacy.",
  restoreOrRemove: (): string => "Indique restore ou remove, pas les deux.",
  restoreTooDifferent: (): string =>
    "Rien n'a été modifié\u00a0: il y a trop de différences pour un seul jour. Utilise Tout effacer, puis restaure le lendemain.",
  serverTooLarge: (): string =>
    "Ce serveur a plus de résultats qu'une restauration ne peut en remettre\u00a0: aucune sauvegarde n'a été faite.",
  restoreExpired: (): string => "Cette question n'est plus valable. Renvoie le fichier avec /dice records.",
  fileNotFetched: (): string => "Je n'ai pas pu récupérer ce fichier sur Discord. Renvoie-le.",
  fileTooLarge: (): string => "Ce fichier est trop grand pour une restauration.",
  fileEncoding: (): string =>
    "Ce fichier n'est pas du texte UTF-8. Envoie la sauvegarde d'origine, ou enregistre-la en UTF-8.",
  fileNotJson: (): string =>
    "Ce fichier est tronqué, ou n'est pas du JSON valide. Envoie la sauvegarde d'origine.",
  fileNotBackup: (): string => "Ce fichier n'est pas une sauvegarde de Dice Cup.",
  fileNewer: (): string =>
    "Cette sauvegarde vient d'une version plus récente de Dice Cup. Demande d'abord une mise à jour à l'hébergeur.",
  fileOfOtherServer: (): string => "Cette sauvegarde appartient à un autre serveur.",
  fileDamaged: (place: string): string =>
    `Cette sauvegarde est abîmée\u00a0: la valeur de ${place} est absente, en double ou impossible.`,
};
