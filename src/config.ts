import { SECOND } from "./util.ts";

export interface Settings {
  readonly DISCORD_PUBLIC_KEY?: string;
  readonly DISCORD_API_URL?: string;
  readonly DICE_EMOJI?: string;
  readonly PRIVACY_CONTACT?: string;
  readonly ROUND_SECONDS?: string | number;
  readonly TURN_SECONDS?: string | number;
}

/** A turn must end while its board can still be edited, which Discord allows for 15 minutes. */
export const MAX_TURN_SECONDS = 600;

export function apiUrl({ DISCORD_API_URL }: Settings): string {
  return (DISCORD_API_URL?.trim() || "https://discord.com/api").replace(/\/+$/, "");
}

function milliseconds(setting: string | number | undefined, usual: number): number {
  const seconds = Number(setting);
  return Math.ceil((Number.isFinite(seconds) && seconds > 0 ? seconds : usual) * SECOND);
}

/** In milliseconds. */
export interface Pace {
  readonly step: number;
  /** The limit on one throw in a live game. */
  readonly turn: number;
}

export function paceOf(settings: Settings): Pace {
  return {
    step: milliseconds(settings.ROUND_SECONDS, 2),
    turn: Math.min(milliseconds(settings.TURN_SECONDS, 30), MAX_TURN_SECONDS * SECOND),
  };
}
