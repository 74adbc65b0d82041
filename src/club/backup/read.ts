import { toDotPath } from "zod/v4/core";
import { BACKUP_VERSION } from "../../records/backup.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import { type Backup, backupSchema, headerSchema } from "./format.ts";
import { hasTooManyValues, MOST_ROWS } from "./limits.ts";
import { impossiblePlaces } from "./sense.ts";
import { rowsToRestore } from "./size.ts";

/** A place can quote a key from the file, which may be of any length. */
const LONGEST_PLACE = 100;

/** Windows saves text as UTF-16 too, and then marks it. The decoder drops the mark of either encoding. */
function textOf(bytes: Uint8Array): string | undefined {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

function jsonOf(bytes: Uint8Array): { readonly json: unknown } | Refusal {
  const text = textOf(bytes);
  if (text === undefined) return refuse("fileEncoding");
  if (hasTooManyValues(text)) return refuse("fileTooLarge");
  try {
    return { json: JSON.parse(text) };
  } catch {
    return refuse("fileNotJson");
  }
}

/** A backup that this server can restore, or why the file is none. */
export function readBackup(bytes: Uint8Array, server: string, now: number): Backup | Refusal {
  const parsed = jsonOf(bytes);
  if (isRefusal(parsed)) return parsed;
  const version = headerSchema.safeParse(parsed.json).data?.version;
  if (version === undefined) return refuse("fileNotBackup");
  if (version > BACKUP_VERSION) return refuse("fileNewer");
  const { data, error } = backupSchema.safeParse(parsed.json);
  if (error) return refuse("fileDamaged", toDotPath(error.issues[0]?.path ?? []).slice(0, LONGEST_PLACE));
  if (data.server !== server) return refuse("fileOfOtherServer");
  if (rowsToRestore(data) > MOST_ROWS) return refuse("fileTooLarge");
  const [place] = impossiblePlaces(data, now);
  return place === undefined ? data : refuse("fileDamaged", place);
}
