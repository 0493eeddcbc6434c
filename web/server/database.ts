// A connection to SQLite. It is the only code that calls libsql, whose API looks like
// better-sqlite3's and differs in the ways noted here.
import { resolve } from "node:path";
import Sqlite from "libsql";
import { CALL_AT_FAULT, Failure } from "../host/failure.ts";

/** By position, or by name. A boolean would abort the process. */
type Bindings = (string | number | bigint | Uint8Array | null)[] | object;

const LOCK_WAIT_MS = 5000;

export class Database {
  private readonly connection: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<[Bindings]>>();

  constructor(readonly file: string) {
    try {
      // Resolved, or a path that starts like a URL would name a remote database.
      this.connection = new Sqlite(resolve(file), { timeout: LOCK_WAIT_MS });
    } catch (error) {
      throw new Failure(CALL_AT_FAULT, file, `cannot open it: ${(error as Error).message}`);
    }
  }

  exec(script: string): void {
    this.connection.exec(script);
  }

  run(sql: string, bindings: Bindings = []): Sqlite.RunResult {
    return this.use(sql, (statement) => statement.run(bindings));
  }

  rows<Row>(sql: string, bindings: Bindings = []): Row[] {
    return this.use(sql, (statement) => statement.all(bindings) as Row[]);
  }

  /** Not through `get`, which adds a key of its own to the row. */
  row<Row>(sql: string, bindings: Bindings = []): Row | undefined {
    return this.rows<Row>(sql, bindings)[0];
  }

  /** The first column of the first row. A blob comes as a Buffer only this way. */
  value<Value>(sql: string, bindings: Bindings = []): Value | undefined {
    return this.use(sql, (statement) => statement.raw().get(bindings) as [Value] | undefined)?.[0];
  }

  /** Takes the write lock at once. */
  transaction<T>(work: () => T): T {
    this.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      // On a full disk SQLite has rolled back already, and libsql's helper would hide that error.
      if (this.connection.inTransaction) this.exec("ROLLBACK");
    }
  }

  /** Within a transaction. Undoes `work`, and returns undefined, unless its result is accepted. */
  undoUnless<T>(work: () => T, accept: (result: T) => boolean): T | undefined {
    this.exec("SAVEPOINT trial");
    const result = work();
    const isAccepted = accept(result);
    this.exec(isAccepted ? "RELEASE trial" : "ROLLBACK TO trial; RELEASE trial");
    return isAccepted ? result : undefined;
  }

  /** Runs `work`, and words SQLite's refusal as "cannot <doing>: <cause>". */
  attempt<T>(doing: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Sqlite.SqliteError)) throw error;
      throw new Failure(CALL_AT_FAULT, this.file, `cannot ${doing}: ${error.message}`);
    }
  }

  /** Moves the journal into the database and empties it, unless the disk is too full for that. */
  emptyJournal(): void {
    try {
      this.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch (error) {
      // The journal is whole, and a later checkpoint will do.
      if (!(error instanceof Sqlite.SqliteError)) throw error;
    }
  }

  /** libsql closes the file, and so checkpoints, only once its statements have been collected. */
  close(): void {
    this.emptyJournal();
    this.statements.clear();
    this.connection.close();
  }

  private use<T>(sql: string, work: (statement: Sqlite.Statement<[Bindings]>) => T): T {
    const statement = this.statements.get(sql) ?? this.connection.prepare<[Bindings]>(sql);
    // One that fails is not reset, so it is not cached.
    this.statements.delete(sql);
    const result = work(statement);
    this.statements.set(sql, statement);
    return result;
  }
}
