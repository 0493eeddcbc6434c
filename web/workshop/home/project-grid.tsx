// The user's projects, and the bin.
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../host/wording.ts";
import { messageOf } from "../files.ts";
import { ProjectActions } from "../projects/actions.ts";
import { conflictsAmong } from "../store/merge.ts";
import { isOnServer, type Project } from "../store/store.ts";
import { useBlobUrl } from "../ui/blobs.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Menu } from "../ui/menu.tsx";
import { timeAgo } from "../ui/wording.ts";
import type { Workshop } from "../workshop.ts";
import { GameCard, Thumbnail } from "./game-grid.tsx";
import { showNewProject } from "./new-project.tsx";

interface Props {
  workshop: Workshop;
}

export function ProjectGrid({ workshop }: Props) {
  const all = workshop.projects.value;
  if (!all) return null;
  const projects = all.filter(({ deletedMs }) => deletedMs === null);
  const binned = all.filter(({ deletedMs }) => deletedMs !== null);
  return (
    <>
      <Stranded workshop={workshop} />
      {projects.length === 0 && <Welcome workshop={workshop} />}
      <ul class="cards" aria-label="My projects">
        {projects.map((project) => (
          <ProjectCard key={project.id} project={project} workshop={workshop} />
        ))}
      </ul>
      {projects.some(({ owner }) => owner === null) && <WhereTheyAre />}
      {binned.length > 0 && <Bin projects={binned} workshop={workshop} />}
    </>
  );
}

function ProjectCard({ project, workshop }: Props & { project: Project }) {
  const { name, files } = project.head.content;
  const conflicts = conflictsAmong(Object.keys(files)).length;
  return (
    <li class="card">
      <a class="card-link" {...workshop.address.link({ project: project.id })}>
        <Thumbnail url={useBlobUrl(project.thumbnail, "image/png")} />
        <strong>{name}</strong>
        <span class="dim">Changed {timeAgo(project.changedMs)}</span>
        <span class="dim">{isOnServer(project) ? "On the server" : "In this browser only"}</span>
        {conflicts > 0 && <span class="amber">{counted(conflicts, "conflict")} to settle</span>}
      </a>
      <Menu label={`Actions for ${name}`} items={new ProjectActions(workshop, project).menu()} />
    </li>
  );
}

function Welcome({ workshop }: Props) {
  const gallery = workshop.library.catalog.value?.games.slice(0, 4) ?? [];
  return (
    <>
      <section class="welcome">
        <h1>Make a game, right here.</h1>
        <p>
          Write Lua on the left and see it run on the right, at the same moment of play, with what
          every line costs. There is nothing to install, and you need no account to start.
        </p>
        <button type="button" class="primary large" onClick={() => showNewProject(workshop)}>
          Start a new game
        </button>
      </section>
      {gallery.length > 0 && <h2 class="label">Or change one of these</h2>}
      <ul class="cards">
        {gallery.map((game) => (
          <GameCard key={`${game.author}/${game.project}`} game={game} workshop={workshop} />
        ))}
      </ul>
    </>
  );
}

function WhereTheyAre() {
  const [persisted, setPersisted] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setPersisted), []);
  return (
    <p class="dim footnote">
      Without an account, projects are kept in this browser, on this device.{" "}
      {persisted
        ? "It has promised to keep them until you clear this site's data."
        : "It may clear them if it runs short of room, or if you stay away for long."}{" "}
      Download a zip to have a copy elsewhere.
    </p>
  );
}

function Stranded({ workshop }: Props) {
  const refused = workshop.stranded.value.filter((copy) => copy.failure.value);
  return refused.map(({ project: { value: project }, failure }) => (
    <p key={project.id} class="banner failed" role="alert">
      <span>
        Your last edits to {project.head.content.name} are not saved: {messageOf(failure.value)}.
        Keep this tab open.
      </span>
      <button type="button" onClick={() => new ProjectActions(workshop, project).downloadZip()}>
        Download a zip
      </button>
    </p>
  ));
}

function Bin({ projects, workshop }: Props & { projects: Project[] }) {
  const erase = async ({ id, head }: Project) => {
    const sure = await workshop.dialogs.show<boolean>((close) => (
      <Dialog title={`Delete ${head.content.name} for good?`} onClose={() => close()}>
        <p>Its files and its history go too. This cannot be undone.</p>
        <div class="actions">
          <button type="button" onClick={() => close()}>
            Cancel
          </button>
          <button type="button" class="danger" onClick={() => close(true)}>
            Delete for good
          </button>
        </div>
      </Dialog>
    ));
    if (sure) await workshop.attempt("It could not be deleted", () => workshop.store.remove(id));
  };
  return (
    <details class="bin">
      <summary>Bin ({projects.length})</summary>
      {projects.map((project) => (
        <div key={project.id} class="row">
          <span>{project.head.content.name}</span>
          <span class="dim">deleted {timeAgo(project.deletedMs ?? 0)}</span>
          <button
            type="button"
            class="push"
            onClick={() => new ProjectActions(workshop, project).bringBack()}
          >
            Bring back
          </button>
          <button type="button" class="danger" onClick={() => erase(project)}>
            Delete for good…
          </button>
        </div>
      ))}
    </details>
  );
}
