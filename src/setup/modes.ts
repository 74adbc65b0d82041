import { MOST_PARTY_SEATS, MOST_SEATS } from "../games/game.ts";
import { FINALISTS } from "../games/mexico/party.ts";
import type { VariantKind } from "../games/variant.ts";
import { DAY, MINUTE } from "../util.ts";

export type Mode = "classic" | "live" | "slow" | "party";

export interface LobbyRules {
  readonly openFor: number;
  /** It stays open with no token, since the next press brings one. */
  readonly outlivesTokens: boolean;
  /** Start pings those who joined longer ago than this. Without it, Start pings nobody. */
  readonly pingsAtStartAfter?: number;
  /** Those who are tagged get a seat kept, are waited for, and are asked to a rematch. */
  readonly keepsSeats: boolean;
  /** The house may take seats. Otherwise a game needs two people. */
  readonly hasBots: boolean;
}

/** What differs between the ways to play. A table asks for one of these properties, not for the mode's name. */
export interface ModeRules {
  /** The variants that it plays. Records are kept under this too. */
  readonly kind: VariantKind;
  readonly mostSeats: number;
  /** Without one, those who are tagged are seated and the game starts at once. */
  readonly lobby: LobbyRules | undefined;
  /** People take turns on one board, which a ping moves down the channel. Otherwise the board lists the rounds. */
  readonly takesTurns: boolean;
  /** The game waits for days, with no token and no turn clock. A ping is then all that brings a player back. */
  readonly overDays: boolean;
  /** A game with fewer people is not recorded. */
  readonly fewestToRecord: number;
  /** How many players are recorded, from the best finisher down. */
  readonly mostToRecord: number;
}

const TABLE_LOBBY: LobbyRules = {
  openFor: 10 * MINUTE,
  outlivesTokens: false,
  keepsSeats: true,
  hasBots: true,
};

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  classic: {
    kind: "classic",
    mostSeats: MOST_SEATS,
    lobby: undefined,
    takesTurns: false,
    overDays: false,
    fewestToRecord: 2,
    mostToRecord: MOST_SEATS,
  },
  live: {
    kind: "live",
    mostSeats: MOST_SEATS,
    lobby: TABLE_LOBBY,
    takesTurns: true,
    overDays: false,
    fewestToRecord: 2,
    mostToRecord: MOST_SEATS,
  },
  slow: {
    kind: "live",
    mostSeats: MOST_SEATS,
    lobby: { ...TABLE_LOBBY, openFor: 3 * DAY, outlivesTokens: true },
    takesTurns: true,
    overDays: true,
    fewestToRecord: 2,
    mostToRecord: MOST_SEATS,
  },
  party: {
    kind: "party",
    mostSeats: MOST_PARTY_SEATS,
    lobby: {
      openFor: DAY,
      outlivesTokens: true,
      pingsAtStartAfter: 10 * MINUTE,
      keepsSeats: false,
      hasBots: false,
    },
    takesTurns: false,
    overDays: false,
    fewestToRecord: 5,
    mostToRecord: FINALISTS,
  },
};

/** Of a game, or of a plan for one. */
export interface HasMode {
  readonly setup: { readonly mode: Mode };
}

export function modeOf({ setup }: HasMode): ModeRules {
  return MODES[setup.mode];
}

export function lobbyRulesOf(game: HasMode): LobbyRules {
  const { lobby } = modeOf(game);
  if (!lobby) throw new RangeError(`A ${game.setup.mode} game has no lobby`);
  return lobby;
}
