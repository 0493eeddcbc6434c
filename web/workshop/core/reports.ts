// The JSON of sim/tools/editor_report.h.
import type { Diagnostic } from "../../host/reports.ts";

export interface ApiParameter {
  name: string;
  type: string;
  optional: boolean;
}

export interface ApiFunction {
  /** Such as "gfx.sprite". */
  name: string;
  parameters: ApiParameter[];
  results: ApiParameter[];
  /** With code in backquotes. */
  help: string;
}

export interface Api {
  modules: { name: string; help: string }[];
  functions: ApiFunction[];
  constants: { name: string; value: number; help: string }[];
}

export type NameKind = "sprites" | "maps" | "effects" | "songs" | "groups" | "variants";

export interface SourceReport {
  /** The game's, which only the files that the console reads can change. */
  hash: string;
  errors: Diagnostic[];
  warnings: Diagnostic[];
  names: Record<NameKind, string[]>;
}
