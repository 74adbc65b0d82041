// The real Worker, with a clock that the playground can put forward. This entry is never deployed.

import type { Env } from "../../../src/env.ts";
import type { ClockRequest } from "../clock-protocol.ts";
import { Alarm, setClock } from "./alarms.ts";
import real, { Club as RealClub, Table as RealTable } from "../../../src/worker.ts";

interface PlaygroundEnv extends Env {
  /** Random for each run, so that only the playground can set the clock. */
  readonly CLOCK_PATH: string;
}

export class Table extends RealTable {
  readonly #alarm = new Alarm(this.ctx, "TABLES", () => super.alarm());

  override alarm(): Promise<void> {
    return this.#alarm.ring();
  }

  catchUp(): Promise<void> {
    return this.#alarm.catchUp();
  }
}

export class Club extends RealClub {
  readonly #alarm = new Alarm(this.ctx, "CLUBS", () => super.alarm());

  override alarm(): Promise<void> {
    return this.#alarm.ring();
  }

  catchUp(): Promise<void> {
    return this.#alarm.catchUp();
  }
}

interface Objects {
  readonly TABLES: DurableObjectNamespace<Table>;
  readonly CLUBS: DurableObjectNamespace<Club>;
}

export default {
  async fetch(
    request: Request,
    env: PlaygroundEnv & Objects,
    execution: ExecutionContext,
  ): Promise<Response> {
    if (new URL(request.url).pathname !== env.CLOCK_PATH) return real.fetch(request, env, execution);
    const objects: Objects = env;
    return Response.json(
      await setClock(await request.json<ClockRequest>(), ({ binding, id }) =>
        objects[binding].get(objects[binding].idFromString(id)).catchUp(),
      ),
    );
  },
};
