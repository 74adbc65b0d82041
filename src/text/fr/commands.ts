import type { Catalogue } from "../catalogue.ts";

export const commands: Catalogue["commands"] = {
  dice: "Jouer, aide, résultats, confidentialité et paramètres",
  subcommands: {
    play: {
      description: "Choisis un jeu et des potes, sans rien taper",
      inHelp: null,
    },
    daily: {
      description: "Cinq tours, une fois par jour, avec les mêmes dés pour tout le monde ici",
      inHelp: null,
    },
    help: { description: "Les jeux, et comment lancer une partie", inHelp: null },
    stats: {
      description: "Victoires, séries, meilleures mains et dés sur ce serveur",
      inHelp: "victoires, séries et dés",
      player: "Les stats de qui\u00a0; les tiennes par défaut",
    },
    leaderboard: {
      description: "Le top 10 du serveur, selon les victoires au-delà du hasard",
      inHelp: "le top 10",
      game: "Tous les jeux par défaut",
      period: "Ce mois-ci par défaut",
    },
    champions: { description: "Les vainqueurs des tournois et de chaque mois passé", inHelp: "le palmarès" },
    privacy: {
      description: "Voir ce qui est conservé, télécharger ou supprimer tes données, désactiver les mentions",
      server: "L'identifiant d'un serveur que tu as quitté, ou le lien d'un de ses messages",
      inHelp: "tes données et mentions",
    },
    settings: {
      description: "Voir les paramètres du serveur, ou les modifier avec la permission Gérer le serveur",
      inHelp: "les paramètres d'ici",
    },
    records: {
      description: "Sauvegarder, restaurer ou effacer les résultats du serveur, avec Gérer le serveur",
      inHelp: "sauvegardes, pour les responsables",
      restore: "Une sauvegarde qui remplace les résultats de ce serveur",
      remove: "La personne à effacer\u00a0; colle son identifiant si elle est partie",
    },
  },
};

export const help: Catalogue["help"] = {
  title: "🎲 Dice Cup",
  lines: (games, subcommands) => [
    "Lance une partie, mentionne tes potes et regarde rouler les dés.",
    "### Jeux",
    ...games,
    "`/dice daily`\nCinq tours par jour, mêmes dés pour tous.",
    "### Façons de jouer",
    "N'ajoute aucun mot pour une partie **classique**\u00a0: elle se joue toute seule.",
    "`/mexico live @a` à tour de rôle, par boutons",
    "`/mexico slow @a` pareil, sur plusieurs jours\u00a0: 24 heures par lancer, annulée après 14 jours d'inactivité",
    "`/mexico party` un tournoi, jusqu'à 100",
    "`compact` un seul message court",
    "`demo` seule la maison joue",
    "`help` les règles du jeu",
    "`/dice play` lancer une partie par un menu",
    "### Ce serveur",
    "Une partie terminée est enregistrée si au moins deux personnes y ont joué. Un tournoi à cinq ou plus entre au palmarès.",
    ...subcommands,
  ],
  footer:
    "Les jetons sont fictifs. Appuie sur Plus puis Vérifier dans n'importe quelle partie pour contrôler ses dés.",
};
