// The tables of the browser's store. No row is shared between projects, so removing a project
// leaves nothing of it.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Checkpoint, Project } from "./store.ts";

type ProjectAndHash = [string, string];

export interface CheckpointRow extends Omit<Checkpoint, "id"> {
  id?: number;
  project: string;
  /** The files that it keeps from being collected. */
  holds: ProjectAndHash[];
}

export interface Tables extends DBSchema {
  projects: { key: string; value: Project };
  blobs: { key: ProjectAndHash; value: Uint8Array };
  checkpoints: {
    key: number;
    value: CheckpointRow;
    indexes: { project: string; holds: ProjectAndHash };
  };
}

export type Database = IDBPDatabase<Tables>;

export function openDatabase(name: string): Promise<Database> {
  return openDB<Tables>(name, 1, {
    upgrade(database) {
      database.createObjectStore("projects", { keyPath: "id" });
      database.createObjectStore("blobs");
      const checkpoints = database.createObjectStore("checkpoints", {
        keyPath: "id",
        autoIncrement: true,
      });
      checkpoints.createIndex("project", "project");
      checkpoints.createIndex("holds", "holds", { multiEntry: true });
    },
  });
}
