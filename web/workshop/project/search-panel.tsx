// Searches all of a project's text, and the names of its files.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Files } from "../../host/files.ts";
import { counted } from "../../host/wording.ts";
import { editorText } from "../files.ts";
import { moveAmong } from "../ui/menu.tsx";
import type { Session } from "./session.ts";

interface Match {
  offset: number;
  length: number;
  line: number;
  /** What comes before, the match, and what follows. */
  parts: [string, string, string];
}

const MOST_MATCHES = 300;

/** Case matters only if the query has a capital. */
function search(files: Files, paths: string[], query: string): [string, Match[]][] {
  const flags = query === query.toLowerCase() ? "giu" : "gu";
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), flags);
  const isNamed = (path: string) => path.search(pattern) >= 0;
  const rank = (path: string) => (isNamed(path) ? 0 : /^[^/]+\.lua$/.test(path) ? 1 : 2);
  let room = MOST_MATCHES;
  const matchesIn = (text: string) => {
    const matches: Match[] = [];
    let [line, lineStart] = [1, 0];
    for (const { 0: found, index: offset } of text.matchAll(pattern)) {
      if (room-- <= 0) break;
      for (
        let end = text.indexOf("\n", lineStart);
        end >= 0 && end < offset;
        end = text.indexOf("\n", lineStart)
      ) {
        [line, lineStart] = [line + 1, end + 1];
      }
      const before = text.slice(Math.max(lineStart, offset - 10), offset).trimStart();
      const [after = ""] = text.slice(offset + found.length, offset + 80).split("\n");
      matches.push({ offset, length: found.length, line, parts: [before, found, after] });
    }
    return matches;
  };
  return paths
    .toSorted((a, b) => rank(a) - rank(b))
    .map((path): [string, Match[]] => [
      path,
      room > 0 ? matchesIn(editorText(files.get(path) as Uint8Array) ?? "") : [],
    ])
    .filter(([path, matches]) => matches.length > 0 || isNamed(path));
}

export function SearchPanel({ session }: { session: Session }) {
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  const [files, paths] = [session.copy.files.value, session.paths.value];
  const results = useMemo(() => (query ? search(files, paths, query) : []), [files, query]);
  const count = results.reduce((sum, [, matches]) => sum + matches.length, 0);
  useLayoutEffect(() => input.current?.focus(), []);
  const openFirst = (event: Event) => {
    event.preventDefault();
    const [path, matches] = results[0] ?? [];
    if (path) session.show(path, path.includes(query) ? undefined : matches?.[0]);
  };
  const move = moveAmong("input, button");
  return (
    <form
      class="search"
      onSubmit={openFirst}
      onKeyDown={(event) => event.key.startsWith("Arrow") && move(event)}
    >
      <div class="side-head">
        <input
          ref={input}
          type="search"
          aria-label="Search the project"
          placeholder="Text, or a file"
          spellcheck={false}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </div>
      <p class="dim" role="status">
        {query &&
          (count === MOST_MATCHES ? `The first ${count} results` : counted(count, "result"))}
      </p>
      <div class="file-list">
        {results.slice(0, MOST_MATCHES).map(([path, matches]) => (
          <section key={path}>
            <button type="button" class="group" title={path} onClick={() => session.show(path)}>
              <span>{path}</span>
            </button>
            {matches.map(({ offset, length, line, parts: [before, found, after] }) => (
              <button
                key={offset}
                type="button"
                class="file"
                tabIndex={-1}
                onClick={() => session.show(path, { offset, length })}
              >
                <span>
                  <span class="dim">{line}</span> {before}
                  <mark>{found}</mark>
                  {after}
                </span>
              </button>
            ))}
          </section>
        ))}
      </div>
    </form>
  );
}
