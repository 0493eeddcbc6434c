// Stands in for a module that a bundled library imports, and that is never used here.
export {};
