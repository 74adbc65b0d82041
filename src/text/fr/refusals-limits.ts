import type { limitRefusals as english } from "../en/refusals-limits.ts";
import { counted } from "./grammar.ts";

function tryAgainIn(seconds: number): string {
  return `Réessaie dans ${seconds <= 60 ? counted(seconds, "seconde") : counted(Math.ceil(seconds / 60), "minute")}.`;
}

function duration(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90 ? counted(minutes, "minute") : `environ ${Math.round(minutes / 60)} heures`;
}

export const limitRefusals: typeof english = {
  repliesArePrivate: () =>
    "Ce serveur ne montre mes réponses qu'à toi, donc personne d'autre ne verrait la partie. " +
    "Demande aux admins d'ajouter Dice Cup, ou joue une partie classique en solo.",
  channelLimit: (most, seconds) =>
    `Un salon peut lancer ${counted(most, "partie")} par minute. ${tryAgainIn(seconds)}`,
  personLimit: (most, seconds) =>
    `Tu peux lancer ${counted(most, "partie")} par heure. ${tryAgainIn(seconds)}`,
  allowanceUsed: (seconds) =>
    `Tu as épuisé ton quota de parties du jour. Reviens à minuit UTC, dans ${duration(seconds)}. Tu peux toujours rejoindre celles des autres.`,
  allowanceTooLow: (seconds) =>
    "Cette partie est trop longue pour ce qu'il reste de ton quota du jour. " +
    `Essaie une courte partie classique, ou reviens à minuit UTC, dans ${duration(seconds)}.`,
  settingsInDm: () =>
    "Les paramètres sont propres à un serveur\u00a0: demande-les là-bas. En MP, les parties utilisent ceux par défaut.",
  onlyManagersChangeSettings: () =>
    "Il faut la permission Gérer le serveur pour modifier un paramètre. Tout le monde peut les voir.",
  settingNotAChoice: (name, choices) =>
    `Rien n'a changé\u00a0: ${name} doit avoir une valeur parmi ${choices.join(", ")}.`,
  settingOutOfRange: (name, min, max) =>
    `Rien n'a changé\u00a0: ${name} doit être un nombre entier de ${min} à ${max}.`,
  settingsLimit: (most, seconds) =>
    `Un serveur peut modifier ses paramètres ${most} fois par jour. Réessaie à minuit UTC, dans ${duration(seconds)}.`,
  tagSwitchLimit: (most, seconds) =>
    `Tu ne peux réactiver les mentions que ${most} fois par jour, donc elles restent désactivées. Réessaie à minuit UTC, dans ${duration(seconds)}.`,
  dailyClosed: (): string => "Ce défi du jour est terminé. Tape /dice daily pour celui d'aujourd'hui.",
  dailyDeleted: (seconds: number): string =>
    `Ton essai du jour a été supprimé avec tes résultats, et il n'y en a qu'un par jour. Reviens à minuit UTC, dans ${duration(seconds)}.`,
  dailyShared: (): string => "Tu as déjà partagé ce résultat.",
  backupLimit: (most: number, seconds: number): string =>
    `Un serveur peut faire ${most} sauvegardes par jour. Réessaie à minuit UTC, dans ${duration(seconds)}.`,
  restoreLimit: (seconds: number): string =>
    `Ce serveur a épuisé ses essais de restauration et d'effacement du jour. Réessaie à minuit UTC, dans ${duration(seconds)}.`,
  changeOverAllowance: (seconds: number): string =>
    `Rien n'a été modifié\u00a0: cela dépasse ce qui reste de ta part du jour. Demande à un autre responsable, ou réessaie à minuit UTC, dans ${duration(seconds)}.`,
};
