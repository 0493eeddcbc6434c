import type { Files } from "../../host/files.ts";
import type { Diagnostic } from "../../host/reports.ts";

/** What one line of Lua costs. */
export interface LineLoad {
  file: string;
  line: number;
  /** In a frame. */
  instructions: number;
  /** From 0 to 1, for the length of a bar. */
  heat: number;
  level: "cool" | "warm" | "hot";
  /** What its calls spend on the late scanline `lateY`; 0 if they are on none. */
  lateCycles: number;
  lateY: number;
}

export interface GameToRun {
  id: string;
  title: string;
  files: Files;
}

export interface PlayReport {
  errors: Diagnostic[];
  loads: LineLoad[];
}
