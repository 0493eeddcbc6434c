// cmake/bundle-workshop.mjs defines these.

/** What the page needs to start and to run a game, from its own folder. */
declare const OFFLINE_PATHS: string[];
/** Of those files. */
declare const BUILD_HASH: string;
/** The files that every export has, by their paths in a site. */
declare const SIMULATOR_PATHS: string[];
