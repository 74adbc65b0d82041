import type { Environment } from "../../commands/environment.ts";
import type { Wrangler } from "./wrangler.ts";

/** A deployment's inputs, and its access to everything outside it except the network. */
export interface DeployContext {
  readonly environment: Environment;
  /** The Worker's name, if the operator gave one. */
  readonly name?: string;
  /** The operator's yes, given in advance, to moving Discord to another Worker. */
  readonly move?: boolean;
  /** The same, to overwriting a Worker that is not known to be this bot's. */
  readonly overwrite?: boolean;
  /** An empty folder for wrangler to work in. */
  readonly folder: string;
  /** Whether someone is at a terminal to answer questions. */
  readonly interactive: boolean;
  readonly ask: (question: string) => Promise<string>;
  readonly wrangler: Wrangler;
  readonly say: (line: string) => void;
  readonly pause: (milliseconds: number) => Promise<void>;
}
