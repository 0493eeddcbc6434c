import type { AccountSlotProps, ProjectSlotProps } from "../slots.ts";

export function AccountSlot(_props: AccountSlotProps) {
  return null;
}

export function ProjectSlot(_props: ProjectSlotProps) {
  return null;
}
