// An open project's part of the top bar.
import { ProjectSlot } from "../account/index.tsx";
import { ProjectActions } from "../projects/actions.ts";
import type { AccountSlotProps } from "../slots.ts";
import { Icon } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";
import { shortcut } from "../ui/wording.ts";
import type { Session } from "./session.ts";

export function ProjectBar({ session, slot }: { session: Session; slot: AccountSlotProps }) {
  const { workshop, copy } = session;
  const project = copy.project.value;
  const publicFiles = async () => {
    await copy.flush();
    return workshop.slowCore.run("publicFiles", { files: copy.settle() });
  };
  return (
    <>
      <h1>
        <Menu
          label={`Project: ${session.name.value}`}
          items={new ProjectActions(workshop, project).menu()}
        >
          <span>{session.name.value}</span>
          <Icon name="down" />
        </Menu>
      </h1>
      <SaveStatus session={session} />
      <button
        type="button"
        class="run push"
        title={shortcut("Enter")}
        onClick={() => session.run()}
      >
        <Icon name="play" /> Run
      </button>
      <button type="button" onClick={() => session.check()}>
        <Icon name="check" /> Check
      </button>
      <ProjectSlot
        {...slot}
        project={project}
        unsaved={copy.unsaved.value}
        publicFiles={publicFiles}
      />
    </>
  );
}

function SaveStatus({ session: { copy } }: { session: Session }) {
  const state = !copy.unsaved.value ? "saved" : copy.failure.value ? "failed" : "saving";
  const text = { saved: "Saved in this browser", saving: "Saving…", failed: "Not saved" }[state];
  // It changes with every pause in typing, so it is there to be read, and a banner announces failure.
  return (
    <output class={`save-status ${state}`} aria-label="Storage" aria-live="off">
      {text}
    </output>
  );
}
