import initSqlJs, { type Database, type SqlValue, type Statement } from "sql.js";

const sqlite = await initSqlJs();
let opened = 0;

type Row = Record<string, SqlValue>;

/** Counts rows more simply than the platform: those returned as read, and those changed as written. */
function cursorOver(rows: Row[], rowsWritten: number) {
  const rest = rows.values();
  return Object.assign(rest, {
    rowsRead: rows.length,
    rowsWritten,
    toArray: () => [...rest],
    raw: () => Array.from(rest, (row) => Object.values(row)).values(),
    one() {
      if (rows.length !== 1)
        throw new Error(`Expected exactly one result from SQL query, but got ${rows.length}.`);
      return rows[0];
    },
  });
}

/** One object's SQLite database, which is opened by its first query. */
export class Tables {
  /** As on the platform, keys and the alarm count too. */
  totalChanges = 0;
  #database?: Database;
  /** By query. Preparing one takes longer than running it. */
  readonly #prepared = new Map<string, Statement>();

  exec(query: string, values: SqlValue[]) {
    const database = (this.#database ??= this.#open());
    const rows: Row[] = [];
    let written = 0;
    for (const statement of this.#statementsOf(query, database)) {
      statement.bind(values);
      while (statement.step()) rows.push(statement.getAsObject());
      if (/^\s*(INSERT|UPDATE|DELETE|REPLACE)/i.test(statement.getSQL()))
        written += database.getRowsModified();
    }
    this.totalChanges += written;
    return cursorOver(rows, written);
  }

  transaction<T>(work: () => T): T {
    const database = this.#database?.run("SAVEPOINT work");
    try {
      return work();
    } catch (error) {
      if (database) database.run("ROLLBACK TO work");
      else this.clear();
      throw error;
    } finally {
      database?.run("RELEASE work");
    }
  }

  get isOpen() {
    return this.#database !== undefined;
  }

  clear() {
    this.#database?.close();
    this.#prepared.clear();
    this.#database = undefined;
  }

  #statementsOf(query: string, database: Database): Iterable<Statement> {
    if (query.includes(";")) return database.iterateStatements(query);
    const statement = this.#prepared.get(query) ?? database.prepare(query);
    this.#prepared.set(query, statement);
    return [statement];
  }

  #open() {
    // sql.js names each database by Math.random, which tests seed, and two of one name would be one database.
    const { random } = Math;
    Math.random = () => ++opened / 2 ** 31;
    const database = new sqlite.Database();
    Math.random = random;
    return database.create_function("total_changes", () => this.totalChanges);
  }
}
