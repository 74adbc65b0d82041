// A process that only hosts the Worker, so that a test can kill it and workerd together.
import { startWorker } from "../../tools/playground/worker.ts";

const [folder = "", vars = "{}"] = process.argv.slice(2);
process.send?.((await startWorker(folder, JSON.parse(vars))).url);
