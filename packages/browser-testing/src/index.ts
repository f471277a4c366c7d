export { browserTests } from "./browser-test.ts";
