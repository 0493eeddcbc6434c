// The generated types of web/host/scores/, which are the same in every module that links it.
import type { PlayerScores } from "scandeck:window";

export type { PlayerScores };
export type ScoresState = ReturnType<PlayerScores["state"]>;
export type Offer = ScoresState["offers"][number];
