import type { Catalogue } from "../catalogue.ts";
import { counted } from "./grammar.ts";
import { backupRefusals } from "./refusals-backup.ts";
import { limitRefusals } from "./refusals-limits.ts";
import { setupRefusals } from "./refusals-setup.ts";

/** Plain text, not Markdown: a refusal is escaped as a whole, since it may quote what was typed. */
export const refusals: Catalogue["refusals"] = {
  ...setupRefusals,
  ...limitRefusals,
  ...backupRefusals,

  failure: () => "Il y a eu un problème de mon côté. Réessaie dans un instant.",
  quotaSpent: () => "Ce bot a épuisé son hébergement gratuit pour aujourd'hui. Il revient à 00:00 UTC.",
  unknownCommand: () => "Je ne connais pas cette commande.",
  unknownButton: () => "Je ne connais pas ce bouton.",

  tableFull: () => "Les dix places sont prises.",
  seatsKept: () => "Les places restantes sont réservées aux personnes invitées.",
  partyFull: (most) => `Ce tournoi est complet\u00a0: il compte ${most} personnes.`,
  partyNeedsTwo: () => "Il faut être au moins deux pour un tournoi. Attends que quelqu'un le rejoigne.",
  notInParty: () => "Tu n'as pas rejoint ce tournoi.",
  onlyStarterSkips: (starter) =>
    `Personne ne peut aller à la fin d'un tournoi, sauf ${starter} ou la modération.`,
  rematchWithNobody: () =>
    "Les autres personnes de cette partie ont désactivé les mentions\u00a0: elles seules peuvent en redemander une.",
  noBot: () => "Il n'y a aucun bot à ôter.",
  botsRemovedTooOften: () =>
    "Des bots ont été ôtés trop souvent de cette table. Démarre la partie, ou ouvre une autre table.",
  onlyStarterRemovesBots: (starter) => `Personne ne peut ôter un bot, sauf ${starter}.`,
  alreadySeated: () => "Tu as déjà une place.",
  joinedTooOften: () => "Tu as quitté cette table trop souvent pour y revenir.",
  noSeatToLeave: () => "Tu n'as pas de place à quitter.",
  startedWithYou: () => "La partie a commencé, et tu y participes.",
  lobbyClosed: () => "Cette table est fermée. Tu peux ouvrir la tienne.",
  onlyStarterCancels: (starter) => `Personne ne peut annuler cette partie, sauf ${starter} ou la modération.`,
  onlyStarterAddsBots: (starter) => `Personne ne peut ajouter un bot, sauf ${starter}.`,
  onlyStarterStarts: (starter: string): string =>
    `Personne ne peut démarrer cette partie, sauf ${starter} ou la modération.`,

  gameOver: () => "Cette partie est terminée.",
  noSeat: () => "Tu n'as pas de place dans cette partie. Tu peux lancer la tienne.",
  knockedOut: () => "Tu n'es plus en jeu dans cette partie.",
  youLeft: () => "Tu as quitté cette partie, et la maison joue à ta place.",
  nobodyIsLate: () => "La partie n'attend personne.",
  yourOwnTurn: () => "C'est à toi de jouer.",
  notLateYet: (name, hours) =>
    `${name} a 24 heures pour lancer. Tu pourras faire jouer la maison à sa place dans ${counted(hours, "heure")}.`,
  onAutopilot: () => "Tu es en pilote automatique. Appuie sur Me revoilà pour rejouer.",
  notOnAutopilot: () => "Tu n'es pas en pilote automatique.",
  notYourTurn: (name) => `C'est à ${name} de jouer.`,
  timeRanOut: (name) => `Ton temps est écoulé, alors la maison a joué pour toi. C'est à ${name} de jouer.`,
  earlierThrow: () => "Ce bouton concernait un lancer précédent, donc rien n'a changé. La partie a avancé.",
  throwFirst: () => "Lance d'abord les dés.",
  noSuchDie: () => "Impossible de garder ce dé\u00a0: il n'existe pas.",
  everyDieHeld: () => "Tu gardes tous les dés. Libères-en un, ou appuie sur Rester.",
  onlyModeratorEnds: () =>
    "Seule la modération peut arrêter une partie où d'autres ont pris place. Tu peux la quitter.",
  onlyPlayersSkip: () => "Seules les personnes de cette partie et la modération peuvent aller à la fin.",

  onlyPlayersRematch: () =>
    "Seules les personnes de cette partie peuvent en redemander une. Lance la tienne\u00a0!",
  notFinished: () => "Cette partie n'est pas terminée.",
  tooLongForLive: () => "Cette partie est trop longue pour se jouer en live.",
  alreadyStarted: () => "La partie suivante a déjà été lancée. ",
  slowToStart: (): string => "Je rame un peu, alors rien n'a été lancé ni compté. Réessaie.",
  gameDeleted: () => "Cette partie n'existe plus\u00a0: les parties sont supprimées au bout de 30 jours.",
  spendingCap: (): string =>
    "Ce bot a atteint le plafond de dépenses de son hôte. Il revient dès que ce plafond est relevé ou renouvelé.",
  alreadyUnderWay: (): string =>
    "La partie suivante est déjà en cours. Si son plateau a disparu, il revient ci-dessous.",
  stillInCannotSkip: (): string =>
    "Des gens lancent les dés, donc personne encore en lice ne peut passer à la fin.",
  notAServerId: (): string =>
    "Ce n'est pas l'identifiant d'un serveur. Donne ses 17 à 20 chiffres, ou le lien d'un de ses messages.",
};
