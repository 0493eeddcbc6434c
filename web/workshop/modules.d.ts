// cmake/bundle-workshop.mjs defines these.

/** What the page needs to start and to run a game, from its own folder. */
declare const OFFLINE_PATHS: string[];
/** Of those files. */
declare const BUILD_HASH: string;
