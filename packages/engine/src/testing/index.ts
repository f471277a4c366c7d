// The generators and invariants that the property tests share with the fuzzer. Nothing here may import vitest.
export { anySet as anyClashSet, anyTowers } from "../clash/testing/arbitraries.ts";
export { clashFaults } from "../clash/testing/soundness.ts";
export { failed } from "../core/testing/claims.ts";
export { times } from "../core/testing/times.ts";
export { randomDuelCards, randomEffects, tightDuelSettings } from "../duel/testing/random-rules.ts";
export { duelFaults } from "../duel/testing/soundness.ts";
export { fishClaims } from "../fish/testing/soundness.ts";
