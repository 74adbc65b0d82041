/** A manager's command or press in `/dice records`. */
export interface ManagerRequest {
  readonly server: string;
  readonly manager: string;
  /** The interaction's. A request that is repeated is counted once. */
  readonly id: string;
}

/** What is shown of a file before it is restored. */
export interface BackupSummary {
  readonly made: number;
  readonly players: number;
  readonly bytes: number;
}

export const BACKUP_FORMAT = "Dice Cup backup";
export const BACKUP_VERSION = 1;
