// The public library.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../../host/wording.ts";
import { siteUrl } from "../../page/download.ts";
import { type CatalogEntry, filePath, gamePagePath } from "../../site/layout.ts";
import { folded } from "../ui/wording.ts";
import type { Workshop } from "../workshop.ts";

const PAGE_GAMES = 48;

export function GameGrid({ workshop }: { workshop: Workshop }) {
  const { catalog, failure, refresh } = workshop.library;
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE_GAMES);
  const indexed = useMemo(() => index(catalog.value?.games ?? []), [catalog.value]);
  const found = useMemo(() => {
    const words = folded(query).split(/\s+/);
    return indexed.filter(({ text }) => words.every((word) => text.includes(word)));
  }, [indexed, query]);
  const search = (text: string) => {
    setQuery(text);
    setLimit(PAGE_GAMES);
  };
  return (
    <>
      <div class="row">
        <input
          type="search"
          class="game-search"
          aria-label="Search the games"
          placeholder="Search by title or author"
          value={query}
          onInput={({ currentTarget }) => search(currentTarget.value)}
        />
        <span class="dim" role="status">
          {catalog.value ? counted(found.length, "game") : !failure.value && "Loading…"}
        </span>
      </div>
      {failure.value && (
        <p class="banner failed" role="alert">
          <span>The list of games could not be downloaded: {failure.value}.</span>
          <button type="button" onClick={refresh}>
            Try again
          </button>
        </p>
      )}
      <ul class="cards">
        {found.slice(0, limit).map(({ game }) => (
          <GameCard key={`${game.author}/${game.project}`} game={game} workshop={workshop} />
        ))}
      </ul>
      {found.length > limit && <More key={limit} show={() => setLimit(limit + PAGE_GAMES)} />}
    </>
  );
}

/** Newest first. Those with no date keep the catalog's order, after the others. */
function index(games: CatalogEntry[]) {
  const dated = games.map((game) => ({ game, timeMs: Date.parse(game.published ?? "") || 0 }));
  return dated
    .sort((a, b) => b.timeMs - a.timeMs)
    .map(({ game }) => ({
      game,
      text: folded(`${game.title} ${game.author}/${game.project}`),
    }));
}

export function GameCard({ game, workshop }: { game: CatalogEntry; workshop: Workshop }) {
  const name = `${game.author}/${game.project}`;
  return (
    <li class="card">
      <a
        class="card-link"
        href={siteUrl(`sim/index.html?jeu=${name}`)}
        title={`Play ${game.title}`}
      >
        <Thumbnail url={thumbnailUrl(game)} />
        <strong>{game.title}</strong>
        <span class="dim">by {game.author}</span>
      </a>
      <a class="about" href={siteUrl(gamePagePath(game))} aria-label={`About ${game.title}`}>
        About
      </a>
      <a class="button" {...workshop.address.link({ clone: name })}>
        Clone into my projects
      </a>
    </li>
  );
}

export function thumbnailUrl({ thumbnail }: CatalogEntry): string | undefined {
  return thumbnail ? siteUrl(filePath(thumbnail)) : undefined;
}

export function Thumbnail({ url }: { url: string | undefined }) {
  return <span class="thumbnail">{url && <img src={url} alt="" loading="lazy" />}</span>;
}

/** It presses itself as it nears the screen. */
function More({ show }: { show(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && show());
    observer.observe(button.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <button ref={button} type="button" class="more" onClick={show}>
      More games
    </button>
  );
}
