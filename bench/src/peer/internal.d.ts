// boardgame.io has no exports map, so ES modules must name the file, which has no types beside it.
declare module "boardgame.io/dist/cjs/internal.js" {
  export * from "boardgame.io/internal";
}
