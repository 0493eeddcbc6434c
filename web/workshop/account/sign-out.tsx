// The ways out of an account. None leaves its projects in the browser unasked, and none loses one.
import { counted } from "../../host/wording.ts";
import { messageOf } from "../files.ts";
import type { AccountSlotProps } from "../slots.ts";
import type { Project } from "../store/store.ts";
import { Dialog } from "../ui/dialog.tsx";
import type { Account } from "./account.ts";
import { isRefusal } from "./api.ts";
import { isSent } from "./drafts.ts";
import { CurrentPassword, Form, KnownName, sentence } from "./form.tsx";

type Flush = AccountSlotProps["flush"];

/** The page may show a project that has just gone, and holds its text. */
function startAfresh(): void {
  location.replace(location.pathname);
}

async function unsentProjects(account: Account, flush: Flush): Promise<Project[]> {
  if (!(await flush())) {
    throw new Error("this browser has not stored your last edits; download the project first");
  }
  await account.sync.peek()?.now({ evenRefused: true });
  return (await account.projects()).filter((project) => !isSent(project));
}

export async function signOut(account: Account, flush: Flush, { everywhere = false } = {}) {
  const finish = async (unsent: Project[], fateOfUnsent: "remove" | "keep-here") => {
    await account.api.ask("DELETE", everywhere ? "api/sessions" : "api/session").catch((error) => {
      if (everywhere || !isRefusal(error, "signed-out")) throw error;
    });
    await flush();
    await account.forget((project) => {
      if (isSent(project)) return "remove";
      const shown = unsent.find(({ id }) => id === project.id);
      // Another tab has changed it since the question.
      return shown?.head.number === project.head.number ? fateOfUnsent : "wait";
    });
    startAfresh();
  };
  try {
    const unsent = await unsentProjects(account, flush);
    if (unsent.length === 0) return await finish([], "remove");
    await account.dialogs.show((close) => (
      <UnsentDialog unsent={unsent} finish={(fate) => finish(unsent, fate)} close={close} />
    ));
  } catch (error) {
    await account.dialogs.show((close) => (
      <Dialog title="You are still signed in" onClose={close}>
        <p role="alert">{sentence(messageOf(error))}</p>
      </Dialog>
    ));
  }
}

function UnsentDialog(props: {
  unsent: Project[];
  finish(fate: "remove" | "keep-here"): Promise<void>;
  close(): void;
}) {
  const { unsent, finish, close } = props;
  const submit = ({ fate }: Record<string, string>) =>
    finish(fate === "remove" ? fate : "keep-here");
  return (
    <Dialog title="Not everything is on the server" onClose={close}>
      <Form action="Sign out" cancelText="Not now" submit={submit} cancel={close}>
        <p>Only this browser has the latest changes to {counted(unsent.length, "project")}:</p>
        <ul class="listing">
          {unsent.map(({ id, head }) => (
            <li key={id}>{head.content.name}</li>
          ))}
        </ul>
        <label class="option">
          <input type="radio" name="fate" value="keep-here" defaultChecked />
          Keep a copy here, for anyone who uses this browser
        </label>
        <label class="option">
          <input type="radio" name="fate" value="remove" />
          Discard those changes
        </label>
      </Form>
    </Dialog>
  );
}

export function DeleteAccountDialog(props: { account: Account; flush: Flush; close(): void }) {
  const { account, flush, close } = props;
  const submit = async ({ password, keep }: Record<string, string>) => {
    const sync = account.sync.peek();
    if (keep) await unsentProjects(account, flush);
    const here = new Set((await account.projects()).map(({ id }) => id));
    if (keep && sync?.list.peek()?.drafts.some(({ id, deleted }) => !deleted && !here.has(id))) {
      throw new Error("not all of your projects are in this browser yet, so nothing was deleted");
    }
    await account.ask("DELETE", "api/account", { password });
    await account.forget(() => (keep ? "keep-here" : "remove"));
    startAfresh();
  };
  return (
    <Dialog title="Delete your account" onClose={close}>
      <Form action="Delete it for good" danger submit={submit} cancel={close}>
        <p>
          This erases your projects from the server, and unpublishes all of your games. It cannot be
          undone. A name that has published is not given out again.
        </p>
        <KnownName name={account.name.value} />
        <CurrentPassword autofocus />
        <label class="option">
          <input type="checkbox" name="keep" defaultChecked />
          Keep my projects in this browser
        </label>
      </Form>
    </Dialog>
  );
}
