// What is open in a project. A browser's tab keeps that over a reload.
import { signal } from "@preact/signals";

/** Tabs that are not files, by names that no file can have. */
export const TOOL_TABS = {
  ":check": "Check",
  ":history": "History",
  ":manual": "Manual",
  ":conflicts": "Conflicts",
};

export type ToolTab = keyof typeof TOOL_TABS;

export function isTool(tab: string | undefined): tab is ToolTab {
  return tab !== undefined && Object.hasOwn(TOOL_TABS, tab);
}

export class Tabs {
  readonly state = signal<{ open: string[]; active?: string }>({
    open: ["main.lua"],
    active: "main.lua",
  });
  private readonly key: string;

  constructor(projectId: string) {
    this.key = `scandeck tabs ${projectId}`;
    const kept = sessionStorage.getItem(this.key);
    if (kept) this.state.value = JSON.parse(kept);
  }

  show(tab: string): void {
    const { open } = this.state.peek();
    this.set(open.includes(tab) ? open : [...open, tab], tab);
  }

  rename(from: string, to: string): void {
    const { open, active } = this.state.peek();
    this.set(
      open.map((tab) => (tab === from ? to : tab)),
      active === from ? to : active,
    );
  }

  closeWhere(unwanted: (tab: string) => boolean): void {
    const { open, active = "" } = this.state.peek();
    const left = open.filter((tab) => !unwanted(tab));
    if (left.length === open.length) return;
    const neighbour = left[Math.min(open.indexOf(active), left.length - 1)];
    this.set(left, left.includes(active) ? active : neighbour);
  }

  private set(open: string[], active: string | undefined): void {
    this.state.value = { open, active };
    try {
      sessionStorage.setItem(this.key, JSON.stringify({ open, active }));
    } catch {
      // Storage is full, which the project's bar says.
    }
  }
}
