import type { Diagnostic } from "../../host/reports.ts";

export interface Problem extends Diagnostic {
  severity: "error" | "warning";
}

/** Errors first. The compiler, the play and `check` may each find the same. */
export function problemsOf(
  ...reports: ({ errors: Diagnostic[]; warnings?: Diagnostic[] } | undefined)[]
): Problem[] {
  const all: Problem[] = [
    ...reports
      .flatMap((it) => it?.errors ?? [])
      .map((it) => ({ ...it, severity: "error" as const })),
    ...reports
      .flatMap((it) => it?.warnings ?? [])
      .map((it) => ({ ...it, severity: "warning" as const })),
  ];
  return [...new Map(all.map((it) => [`${it.file}:${it.line}:${it.message}`, it])).values()];
}
