// boardgame.io has no exports map, so ES modules must name the file, which has no types beside it.
declare module "boardgame.io/dist/cjs/internal.js" {
  export * from "boardgame.io/internal";
}

// The CommonJS build, which boardgame.io loads. Another build cannot read its drafts.
declare module "immer/dist/index.js" {
  export * from "immer";
}
