import type { Catalogue } from "../catalogue.ts";
import { counted, decimal, listed } from "./grammar.ts";

export const buttons: Catalogue["buttons"] = {
  skip: "Aller à la fin",
  transcript: "Historique",
  verify: "Vérifier",
  rematch: "Revanche",
  live: "Jouer en live",
  join: "Jouer",
  leave: "Partir",
  bot: "Ajouter bot",
  unbot: "Ôter bot",
  start: "Débuter",
  cancel: "Annuler",
  throw: "Lancer",
  stand: "Rester",
  hint: "Conseil",
  back: "Me revoilà",
  playturn: "Jouer son tour",
  mine: "Mes lancers",
  more: "Plus",
  quit: "Quitter la partie",
  end: "Arrêter la partie",
  confirmend: "Oui, arrêter",
  review: "Bilan",
};

export const lobby: Catalogue["lobby"] = {
  invited: (tags) => `${tags} une partie, ça te dit\u00a0?`,
  heading: "### 🪑 Prends place",
  starts: (starter) => `Tout le monde peut **Jouer**. Ça commence quand ${starter} appuie sur **Débuter**.`,
  startsWithInvited: (starter) =>
    `Tout le monde peut **Jouer**. Ça commence quand ${starter} appuie sur **Débuter**, ou quand toutes les personnes invitées sont là.`,
  waitingFor: (names) => `⏳ On attend ${names}`,
  unnamedFriend: "quelqu'un",
  slow: "Tu reçois un ping à ton tour, et tu as 24 heures pour jouer. Après 14 jours sans lancer, la partie est annulée. Après un jour, toute personne assise peut la débuter.",
  live: (seconds) => `${counted(seconds, "seconde")} par lancer, avec un ping si tu rates le plateau.`,
  houseFills: "En solo, tu affrontes un bot.",
  closes: (countdown) => `Fermeture ${countdown}.`,
  declined: (names: string): string => `🙅 Ont décliné\u00a0: ${names}`,
  firstJoin: (tag: string, name: string): string =>
    `${tag} ${name} a rejoint ta partie. Appuie sur **Débuter** quand tout le monde est là.`,
  partyStarts: (tags: string): string => `🎉 Le tournoi que tu as rejoint commence\u00a0!\n-# ${tags}`,
};

export const menu: Catalogue["menu"] = {
  forPlayers: "Si tu pars, la maison continue à ta place, et son résultat sera le tien.",
  forOthers: "Relis les manches jouées, ou vérifie les dés.",
  confirmEnd:
    "Arrêter cette partie pour tout le monde\u00a0? Personne ne gagne, et elle n'est pas enregistrée.",
  left: "Tu as quitté la partie.",
  ended: "La partie est arrêtée.",
};

export const board: Catalogue["board"] = {
  toThrow: (tag) => `${tag}, à toi de lancer`,

  throwsLeft: (throws) => `🎲 **Encore ${counted(throws, "lancer")}**`,
  timeLimit: (seconds) => `${decimal(seconds)} s/lancer`,
  ends: (countdown) => `fin ${countdown}`,
  houseThrowing: (name) => `### 🎲 ${name} lance les dés…`,
  timedOut: (name) => `-# ⏱️ Temps écoulé pour ${name}\u00a0: la maison a joué.`,
  onAutopilot: (names) => `-# 💤 En pilote automatique\u00a0: ${listed(names)}`,
  left: (names) => `-# 🚪 La maison continue pour ${listed(names)}`,
  houseFinished: "-# 💤 Plus personne ne jouait, alors la maison a fini la partie.",
  deserted: (countdown) =>
    `### 💤 Il n'y a plus personne\nAppuie sur **Me revoilà**, sinon la maison termine ${countdown}.`,
  cancelled: {
    empty: "Tout le monde est parti, alors la table a fermé.",
    expired: "Personne n'a appuyé sur Débuter, alors la table a fermé.",
    "called off": "Cette partie a été annulée avant de commencer.",
    ended: "La modération a arrêté cette partie. Personne ne gagne.",
    stopped: "La seule personne en jeu a arrêté cette partie. Personne ne gagne.",
    abandoned: "Cette partie a été annulée après 14 jours sans lancer. Personne ne gagne.",
    "too old": "Cette partie a été annulée car elle durait depuis 90 jours. Personne ne gagne.",
    unshown: "Discord n'a pas pu afficher le plateau, alors cette partie a été annulée. Personne ne gagne.",
  },
  slowLimits: "24 heures par lancer\nAnnulée après 14 jours sans lancer",
};
