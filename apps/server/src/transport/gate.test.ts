import { startTestServer } from "@deckwright/testing/server/start-server";
import { getIntrospectionQuery } from "graphql";
import { describe, expect, test, vi } from "vitest";

const CREATE = "createMatch(input: { clock: MANUAL }) { code }";
const JOIN = "mutation ($code: String!) { joinMatch(code: $code) { seat } }";
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join(" ");
const codeOf = (result) => result.errors?.[0].extensions.code ?? "OK";

describe.each(["http", "ws"])("over %s", (transport) => {
  async function start(limits = {}) {
    const server = await startTestServer({ limits });
    const ask = transport === "http" ? server.query : (text, variables) => server.subscribe(text, variables).take();
    return { ...server, ask, code: async (text, variables?) => codeOf(await ask(text, variables)) };
  }

  test("the default limits admit introspection, and refuse each kind of excess by name", async () => {
    const { ask, code, logged } = await start();
    const everything = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true };
    expect(await code(getIntrospectionQuery(everything))).toBe("OK");
    const doubling = times(60, (i) => `fragment f${i} on Query { ...f${i + 1} ...f${i + 1} }`);
    for (const [text, message, variables] of [
      [`{ ${times(101, (i) => `a${i}: __typename`)} }`, /100 aliases/],
      [`{ __type(name: "Card") { ${"ofType { ".repeat(19)} name ${"}".repeat(19)} } }`, /20 levels/],
      [`{ ...f0 } ${doubling} fragment f60 on Query { __typename }`, /25000 points/],
      [`{ ${"a ".repeat(5000)} }`, /5000 tokens/],
      [`{ ${"games { name } ".repeat(201)} }`, /200 fields of one name/],
      [`{ cards(game: ${"[".repeat(4000)}`, /200 nested brackets/],
      [`{ __typename } #${"x".repeat(1_048_576)}`, /1048576 bytes/],
      ["{ __typename }", /nesting in variables/, { deep: JSON.parse("[".repeat(21) + "]".repeat(21)) }],
    ]) {
      const refusal = { message: expect.stringMatching(message), extensions: { code: "LIMIT_EXCEEDED" } };
      expect(await ask(text, variables)).toEqual({ errors: [refusal] });
    }
    expect(await code("{ games {")).toBe("GRAPHQL_PARSE_FAILED");
    expect(await code("{ nothing }")).toBe("GRAPHQL_VALIDATION_FAILED");
    expect(await code("{ ...a } fragment a on Query { ...a }")).toBe("GRAPHQL_VALIDATION_FAILED");
    const unused = `{ __typename } fragment u on Query { __schema { ...f0 } } ${doubling} fragment f60 on Query { a }`;
    expect(await code(unused)).toBe("GRAPHQL_VALIDATION_FAILED");
    expect(await code(`{ __schema { ...f0 } } ${doubling}`)).toBe("GRAPHQL_VALIDATION_FAILED");
    const gauge = 'gauge(match: "demo")';
    for (const skipped of [
      `subscription { ${gauge} @skip(if: true) { tick } }`,
      `subscription ($on: Boolean!) { ...a } fragment a on Subscription { ... @include(if: $on) { ${gauge} { tick } } }`,
    ]) {
      expect(await code(skipped, { on: false })).toBe("GRAPHQL_VALIDATION_FAILED");
    }
    expect(await code("query a { __typename } query b { __typename }")).toBe("OPERATION_RESOLUTION_FAILURE");
    expect(await code(JOIN, { code: 5 })).toBe("BAD_USER_INPUT");
    expect(await code('query ($id: ID = "x") { match(id: $id) { id } }', { id: null })).toBe("BAD_USER_INPUT");
    expect(await code('{ cards(game: "chess") { id } }')).toBe("BAD_USER_INPUT");
    expect(logged).toEqual([]);
  });

  test("a list multiplies the cost of its fields by ten", async () => {
    const { code } = await start({ cost: 21 });
    expect(await code("{ cards { id name } }")).toBe("OK");
    expect(await code("{ cards { id name } __typename }")).toBe("LIMIT_EXCEEDED");
  });

  test("a document in one field, or a long list, costs more than a plain field", async () => {
    const { code, ask } = await start();
    const many = (count, field) => `{ match(id: "demo") { ${times(count, (i) => `a${i}: ${field}`)} } }`;
    expect(await code(many(100, "id"))).toBe("OK");
    expect(await code(many(24, "replay"))).toBe("OK");
    expect((await ask(many(25, "replay"))).errors[0].message).toContain("has 25001");
    for (const field of ["view", "rules", "cards { id name cost }"]) {
      expect(await code(many(100, field))).toBe("LIMIT_EXCEEDED");
    }
    expect(await code(`{ simulation(id: "x") { ${times(25, (i) => `a${i}: json`)} } }`)).toBe("LIMIT_EXCEEDED");
    const onClash = `{ match(id: "demo") { ... on ClashMatch { ${times(25, (i) => `a${i}: rules`)} } } }`;
    expect(await code(onClash)).toBe("LIMIT_EXCEEDED");
    expect((await ask(`subscription ${many(10, "rules")}`)).errors[0].message).toContain("in a subscription");
  });

  test("each root field of a mutation counts, and rates come back with time", async () => {
    const { code, clock, rooms } = await start({ requestsPerMinute: 60, creationsPerMinute: 2 });
    expect(await code(`mutation { ${times(61, (i) => `a${i}: ${CREATE}`)} }`)).toBe("LIMIT_EXCEEDED");
    expect(rooms.live.size).toBe(0);
    expect(await code(`mutation { ${times(3, (i) => `a${i}: ${CREATE}`)} }`)).toBe("LIMIT_EXCEEDED");
    expect(rooms.live.size).toBe(2);
    await clock.jump(30_000);
    expect([await code(`mutation { ${CREATE} }`), await code(`mutation { ${CREATE} }`)]).toEqual([
      "OK",
      "LIMIT_EXCEEDED",
    ]);
  });

  test("only wrong codes use up the rate of joins, and then a right one tells nothing", async () => {
    const { ask, code, clock } = await start({ failedJoinsPerMinute: 2 });
    const invite = async () => (await ask(`mutation { ${CREATE} }`)).data.createMatch;
    for (let i = 0; i < 3; i++) expect(await code(JOIN, await invite())).toBe("OK");
    for (let i = 0; i < 2; i++) expect(await code(JOIN, { code: "111111" })).toBe("NOT_FOUND");
    const right = await invite();
    expect(await code(JOIN, right)).toBe("LIMIT_EXCEEDED");
    await clock.jump(30_000);
    expect(await code(JOIN, right)).toBe("OK");
  });

  test("a fault is masked, counted, and logged without its secrets", async () => {
    const { ask, rooms, logged, metric } = await start();
    const { token } = await rooms.create({});
    vi.spyOn(rooms, "seatView").mockRejectedValue(Object.assign(new Error(`Broke on ${token}`), { body: token }));
    const { errors } = await ask('{ match(id: "demo") { id } }');
    expect(errors).toMatchObject([{ path: ["match"], extensions: { code: "INTERNAL_SERVER_ERROR" } }]);
    expect(JSON.stringify(errors)).not.toMatch(/Broke|stack/);
    expect(logged).toMatchObject([{ level: "error", err: { message: "Broke on [hidden]" } }]);
    expect(JSON.stringify(logged)).not.toContain(token);
    expect(await metric(`operations_total{transport="${transport}",code="INTERNAL_SERVER_ERROR"}`)).toBe(1);
  });
});
