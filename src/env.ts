import type { Club } from "./club/club.ts";
import type { Settings } from "./config.ts";
import type { Table } from "./table/table.ts";

export interface Env extends Settings {
  readonly TABLES: DurableObjectNamespace<Table>;
  readonly CLUBS: DurableObjectNamespace<Club>;
  /** Set by `deploy`, from the sources that it builds. */
  readonly CODE_DIGEST?: string;
}
