import { existingTables } from "./schema.ts";

export function isTaggable(sql: SqlStorage, person: string): boolean {
  return sql.exec("SELECT 1 FROM untaggable WHERE person = ?", person).toArray().length === 0;
}

export function allowTags(sql: SqlStorage, person: string, allowed: boolean): void {
  sql.exec(
    allowed ? "DELETE FROM untaggable WHERE person = ?" : "INSERT OR IGNORE INTO untaggable VALUES (?)",
    person,
  );
}

export function untaggableAmong(storage: DurableObjectStorage, people: readonly string[]): string[] {
  const sql = existingTables(storage);
  return sql ? people.filter((person) => !isTaggable(sql, person)) : [];
}
