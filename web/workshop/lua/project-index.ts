// Finds a name's definition among a project's files, as seen from a place in one of them.
import type { Files } from "../../host/files.ts";
import { editorText } from "../files.ts";
import { type Definition, localsAt, type Outline, outlineOf } from "./outline.ts";

export type Found = Definition & { path: string };

const outlines = new WeakMap<Uint8Array, Outline>();

export function outlineOfFile(bytes: Uint8Array): Outline {
  const outline = outlines.get(bytes) ?? outlineOf(editorText(bytes) ?? "");
  outlines.set(bytes, outline);
  return outline;
}

export class ProjectIndex {
  /** The open file first. */
  private readonly outlines: Map<string, Outline>;
  private readonly locals: Found[];

  constructor(files: Files, here: { path: string; outline: Outline; position: number }) {
    const { path, outline, position } = here;
    const others = [...files].filter(([other]) => other !== path && /^[^/]+\.lua$/.test(other));
    this.outlines = new Map([
      [path, outline],
      ...others.map(([other, bytes]) => [other, outlineOfFile(bytes)] as const),
    ]);
    this.locals = localsAt(outline, position).map((local) => ({ ...local, path }));
  }

  /** The locals from the innermost, and then the globals. */
  names(): Found[] {
    return [...this.locals, ...this.all(({ scope, owner }) => !scope && owner === undefined)];
  }

  /** Of the module that `owner` stands for, or else of all tables of that name. */
  fieldsOf(owner: string): Found[] {
    const module = this.names().find(({ name }) => name === owner)?.module;
    const path = `${module}.lua`;
    const outline = this.outlines.get(path);
    const own = this.all((field) => field.owner === owner);
    if (outline?.exported === undefined) return own;
    const exported = outline.definitions.filter((field) => field.owner === outline.exported);
    return [...exported.map((field) => ({ ...field, path })), ...own];
  }

  /** `dotted` is such as "hero" or "hero.jump". */
  find(dotted: string): Found | undefined {
    const [, owner, wanted] = /^(?:(.*)[.:])?(\w+)$/.exec(dotted) ?? [];
    const named = (found: Definition) => found.name === wanted;
    if (owner === undefined) return this.names().find(named);
    // A table is often passed around under other names.
    const anywhere = this.all((field) => field.owner !== undefined && named(field));
    return this.fieldsOf(owner).find(named) ?? anywhere.find((it) => it.parameters) ?? anywhere[0];
  }

  private all(wanted: (definition: Definition) => boolean): Found[] {
    return [...this.outlines].flatMap(([path, { definitions }]) =>
      definitions.filter(wanted).map((definition) => ({ ...definition, path })),
    );
  }
}
