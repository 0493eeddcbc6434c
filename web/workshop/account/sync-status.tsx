// Whether the server has the open project, and what to do if it does not.
import { messageOf } from "../files.ts";
import type { ProjectSlotProps } from "../slots.ts";
import { isOnServer } from "../store/store.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Menu, type MenuItem } from "../ui/menu.tsx";
import type { Account } from "./account.ts";
import { Unreachable } from "./api.ts";
import { Form, sentence } from "./form.tsx";
import { ServerHistoryDialog } from "./server-history.tsx";
import { enter } from "./sign-in.tsx";

interface Status {
  text: string;
  look: "saved" | "saving" | "waiting" | "failed";
  items: MenuItem[];
}

export function SyncStatus({ account, slot }: { account: Account; slot: ProjectSlotProps }) {
  const status = statusOf(account, slot);
  if (!status) return null;
  return (
    <Menu label={`Server: ${status.text}`} items={status.items}>
      {/* It changes with every pause in typing, so only trouble is announced. */}
      <output
        class={`save-status sync-status ${status.look}`}
        aria-label="Server"
        aria-live={status.look === "failed" ? "polite" : "off"}
      >
        {status.text}
      </output>
    </Menu>
  );
}

function statusOf(
  account: Account,
  { project, unsaved, flush }: ProjectSlotProps,
): Status | undefined {
  const { id, owner } = project;
  const sync = account.sync.value;
  if (owner === null) {
    const items = [{ label: "Bring it into my account", run: () => account.bringAlong([id]) }];
    return sync && { text: "Not in your account", look: "saving", items };
  }
  const isThere = !unsaved && isOnServer(project) && !sync?.inDoubt.value.has(id);
  if (!sync || owner !== account.name.value) {
    const items = [{ label: `Sign in as ${owner}`, run: () => enter(account, { name: owner }) }];
    return isThere
      ? { text: "On the server", look: "saved", items }
      : { text: "Signed out: not on the server", look: "failed", items };
  }
  const showHistory = () =>
    account.dialogs.show((close) => <ServerHistoryDialog {...{ account, id, flush, close }} />);
  const items = [
    { label: "Sync now", run: () => flush().then(() => sync.now({ evenRefused: true })) },
    ...(project.synced ? [{ label: "History on the server…", run: showHistory }] : []),
  ];
  if (isThere) return { text: "On the server", look: "saved", items };
  const failure = sync.failure.value;
  if (failure instanceof Unreachable)
    return { text: "Offline: not on the server", look: "waiting", items };
  const problem = failure ? messageOf(failure) : sync.problems.value.get(id);
  if (!problem) return { text: "Sending…", look: "saving", items };
  const explain = () =>
    account.dialogs.show((close) => (
      <Dialog title="This project is not on the server" onClose={close}>
        <Form
          action="Try again"
          submit={() => sync.now({ evenRefused: true }).then(close)}
          cancel={close}
        >
          <p>{sentence(problem)}</p>
        </Form>
      </Dialog>
    ));
  return {
    text: "Not on the server",
    look: "failed",
    items: [{ label: "Why…", run: explain }, ...items],
  };
}
