// The types of the host API, which the C++ files in this folder define.

/** A C++ object. JavaScript's collector does not free it. */
export interface Handle {
  delete(): void;
}

/** A game's files. Add them all before anything uses the folder. */
export interface Folder extends Handle {
  add(name: string, bytes: Uint8Array): void;
}

/** What both the page's module and the headless one have. */
export interface Host {
  Folder: new () => Folder;
}
