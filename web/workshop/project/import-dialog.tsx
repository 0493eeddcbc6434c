// `scandeck import`, with its plan shown before anything is written.
import { useEffect, useState } from "preact/hooks";
import type { ImportPlan } from "../core/jobs.ts";
import { baseName, type FileChanges, messageOf } from "../files.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Preview } from "./preview.tsx";
import { problemsOf } from "./problems.ts";
import type { Session } from "./session.ts";

interface Props {
  session: Session;
  path: string;
  image: Uint8Array;
  isInProject: boolean;
  close(result?: { changes: FileChanges; shown: string }): void;
}

export function ImportDialog({ session, path, image, isInProject, close }: Props) {
  const [form, setForm] = useState({
    name: "",
    group: "",
    frame: "",
    nearest: false,
    force: false,
  });
  const files = session.copy.files.value;
  const [planned, setPlanned] = useState<{ form: typeof form; plan: ImportPlan }>();
  const makePlan = async (): Promise<ImportPlan> => {
    const refused = (message: string) => ({
      writes: [],
      warnings: [],
      errors: [{ file: path, line: null, message }],
    });
    const frame = /^\s*([1-9]\d{0,3})\s*[x×]\s*([1-9]\d{0,3})\s*$/i.exec(form.frame);
    if (form.frame.trim() && !frame) return refused("give a frame's size as 16x24");
    const request = {
      ...form,
      imageFile: path,
      imageName: baseName(path),
      frameWidth: Number(frame?.[1] ?? 0),
      frameHeight: Number(frame?.[2] ?? 0),
    };
    return session.workshop.quickCore
      .run(
        "planImport",
        { files: session.copy.settle() },
        image,
        isInProject ? [path] : [],
        request,
      )
      .catch((error) => refused(messageOf(error)));
  };
  useEffect(() => void makePlan().then((plan) => setPlanned({ form, plan })), [form, files]);

  const submit = async (event: Event) => {
    event.preventDefault();
    // Afresh, since Enter may come before the plan for the last key.
    const { writes } = await makePlan();
    if (writes.length === 0) return;
    const changes: FileChanges = new Map(writes.map(({ file, bytes }) => [file, bytes]));
    // The picture in full colour is one of the game's sources.
    if (!isInProject && (form.force || !files.has(`art/${path}`)))
      changes.set(`art/${path}`, image);
    close({ changes, shown: writes.find(({ file }) => file.endsWith(".png"))?.file ?? "" });
  };
  const text = (key: "name" | "group" | "frame", label: string, placeholder: string) => (
    <label>
      {label}
      <input
        value={form[key]}
        placeholder={placeholder}
        autofocus={key === "name"}
        spellcheck={false}
        onInput={({ currentTarget }) => setForm({ ...form, [key]: currentTarget.value })}
      />
    </label>
  );
  const option = (key: "nearest" | "force", label: string) => (
    <label class="option">
      <input
        type="checkbox"
        checked={form[key]}
        onChange={() => setForm({ ...form, [key]: !form[key] })}
      />
      {label} <span class="dim">--{key}</span>
    </label>
  );
  const plan = planned?.plan;
  return (
    <Dialog title={`Import ${baseName(path)}`} wide onClose={() => close()}>
      <form onSubmit={submit} class="import">
        <Preview
          path={path}
          bytes={plan?.writes.find(({ file }) => file.endsWith(".png"))?.bytes ?? image}
        />
        <div class="row">
          {text("name", "Name", baseName(path).replace(/\.png$/i, ""))}
          {text("frame", "Frame size", "the whole image")}
          {text(
            "group",
            "Palette group",
            session.runner.analysis.value?.names.groups.join(", ") || "game",
          )}
        </div>
        {option("force", "Replace a sprite of the same name")}
        {option("nearest", "Take the nearest colours if the palette is full")}
        {plan && <Plan plan={plan} />}
        <div class="actions">
          {!isInProject && (
            <button
              type="button"
              onClick={() => close({ changes: new Map([[path, image]]), shown: path })}
            >
              Add it unchanged
            </button>
          )}
          <button
            type="submit"
            class="primary"
            disabled={planned?.form === form && plan?.writes.length === 0}
          >
            Import
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Plan({ plan }: { plan: ImportPlan }) {
  return (
    <ul class="plan" aria-label="What it will do" aria-live="polite">
      {plan.writes.map(({ file, summary }) => (
        <li key={file}>
          <Icon name="check" /> {file}: {summary}
        </li>
      ))}
      {problemsOf(plan).map(({ file, message, severity }) => (
        <li key={message}>
          <Icon name={severity} /> {file}: {message}
        </li>
      ))}
      {plan.writes.length + plan.errors.length === 0 && <li>It is imported already.</li>}
    </ul>
  );
}
