import {
  type ASTVisitor,
  type DocumentNode,
  type FieldNode,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  Kind,
  KnownFragmentNamesRule,
  Lexer,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  type OperationDefinitionNode,
  OperationTypeNode,
  parse,
  printSchema,
  type SelectionSetNode,
  Source,
  TokenKind,
  UniqueFragmentNamesRule,
  type ValidationContext,
  type ValidationRule,
  validate,
  visit,
} from "graphql";
import { LRUCache } from "lru-cache";
import { requireWithin } from "../api-error.ts";
import type { Limits } from "../limits.ts";
import type { Reader } from "../reader/reader.ts";
import { withCode } from "./errors.ts";
import { measurer, type SelectionSize } from "./measure.ts";
import type { Hold } from "./shares/holdings.ts";

/** graphql-js lets a subscription skip its one field, and then fails with a TypeError when it runs. */
function NoSkippedSubscriptionRule(context: ValidationContext): ASTVisitor {
  function OperationDefinition({ operation, selectionSet }: OperationDefinitionNode): void {
    if (operation !== OperationTypeNode.SUBSCRIPTION) return;
    const roots = new Set([selectionSet]);
    for (const { selections } of roots) {
      for (const node of selections) {
        if (node.directives?.some(({ name }) => name.value === "skip" || name.value === "include")) {
          const message = "A subscription's top level field cannot have @skip or @include.";
          context.reportError(new GraphQLError(message, { nodes: node }));
        }
        const inner = node.kind === Kind.FRAGMENT_SPREAD ? context.getFragment(node.name.value) : node;
        if (inner && inner.kind !== Kind.FIELD) roots.add(inner.selectionSet);
      }
    }
  }
  return { OperationDefinition };
}

/** A valid operation within the limits. Equal requests get the same object for as long as it is cached. */
export interface Operation {
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  readonly size: SelectionSize;
  /** About what its document takes in memory. */
  readonly bytes: number;
  sizeOf(set?: SelectionSetNode): SelectionSize;
}

const CACHED_DOCUMENTS = 2000;
const CACHED_BYTES = 32_000_000;
/** With its node and location. */
const BYTES_PER_TOKEN = 400;
/** Validation takes more than linear time, so past either of these it is done on another thread. */
const QUICK_TOKENS = 400;
const QUICK_PAIRS = 1000;
/** An error can name every token, and each is located by a scan of the text. Past this product, none is. */
const MAX_TOKENS_BY_CHARACTERS = 20_000_000;
const MAX_TOKENS_BY_LINES = 500_000;
/** The parser recurses at each bracket, so they are counted before it runs. */
const MAX_BRACKETS = 200;
/** Validation compares every two fields of one name. */
const MAX_REPEATS = 200;
const OPENING = new Set<TokenKind>([TokenKind.BRACE_L, TokenKind.BRACKET_L]);
const CLOSING = new Set<TokenKind>([TokenKind.BRACE_R, TokenKind.BRACKET_R]);
/** Checked first. Other rules follow every path through fragments, so a document is measured before they run. */
const FRAGMENT_RULES = [UniqueFragmentNamesRule, KnownFragmentNamesRule, NoUnusedFragmentsRule, NoFragmentCyclesRule];

function requireValid(schema: GraphQLSchema, document: DocumentNode, rules?: readonly ValidationRule[]): void {
  const [invalid] = validate(schema, document, rules, { maxErrors: 1 });
  if (invalid !== undefined) throw withCode(invalid, "GRAPHQL_VALIDATION_FAILED");
}

/** The lexer makes a token of each comment, and gives no chance to stop among them. */
function requireFewComments(text: string, limits: Limits): number {
  let comments = 0;
  for (const _ of text.matchAll(/#[^\n\r]*/g)) requireWithin(++comments, limits.tokens, "lines with a # in a document");
  return comments;
}

function parseWithin(text: string, limits: Limits): { document: DocumentNode; tokens: number } {
  try {
    const lexer = new Lexer(new Source(text));
    let tokens = 0;
    for (let brackets = 0; lexer.lookahead().kind !== TokenKind.EOF; ) {
      const { kind } = lexer.advance();
      if (OPENING.has(kind)) brackets++;
      if (CLOSING.has(kind)) brackets--;
      requireWithin(++tokens, limits.tokens, "tokens in a document");
      requireWithin(brackets, MAX_BRACKETS, "nested brackets in a document");
    }
    const noLocation = tokens * text.length > MAX_TOKENS_BY_CHARACTERS || tokens * lexer.line > MAX_TOKENS_BY_LINES;
    return { document: parse(text, { noLocation }), tokens };
  } catch (error) {
    throw error instanceof GraphQLError ? withCode(error, "GRAPHQL_PARSE_FAILED") : error;
  }
}

/** Gives the most pairs of fields that validation may compare. */
function requireFewRepeats(document: DocumentNode): number {
  let pairs = 0;
  const counts = new Map<string, number>();
  function Field({ alias, name }: FieldNode): void {
    const { value } = alias ?? name;
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    pairs += count - 1;
    requireWithin(count, MAX_REPEATS, "fields of one name in a document");
  }
  visit(document, { Field });
  return pairs;
}

/** Parses, measures and validates each document once. */
export class Documents {
  private readonly cache = new LRUCache<string, readonly Operation[]>({
    max: CACHED_DOCUMENTS,
    maxSize: CACHED_BYTES,
    sizeCalculation: (operations: readonly Operation[]): number => operations[0].bytes,
  });
  private schemaText: string | undefined;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly limits: Limits,
    private readonly reader: Reader,
  ) {}

  /** A document that is new counts towards the `hold` of whoever sent it. Throws an ApiError or a GraphQLError. */
  async operation(client: string, text: string, name: string | null | undefined, hold: Hold): Promise<Operation> {
    const operations = this.cache.get(text) ?? (await this.read(client, text, hold));
    const chosen = operations.length > 0 && getOperationAST(operations[0].document, name);
    const operation = operations.find(({ definition }) => definition === chosen);
    if (operation !== undefined) return operation;
    throw new GraphQLError("operationName must name one of the document's operations.", {
      extensions: { code: "OPERATION_RESOLUTION_FAILURE" },
    });
  }

  private async read(client: string, text: string, hold: Hold): Promise<readonly Operation[]> {
    const { schema, limits } = this;
    const comments = requireFewComments(text, limits);
    const { document, tokens } = parseWithin(text, limits);
    const bytes = text.length + (tokens + comments) * BYTES_PER_TOKEN;
    hold.add(bytes);
    requireValid(schema, document, [...FRAGMENT_RULES, NoSkippedSubscriptionRule]);
    const sizeOf = measurer(schema, document);
    const operations = document.definitions
      .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
      .map((definition) => ({ document, definition, size: sizeOf(definition.selectionSet), bytes, sizeOf }));
    for (const { definition, size } of operations) {
      requireWithin(size.depth, limits.depth, "levels of nesting in an operation");
      requireWithin(size.aliases, limits.aliases, "aliases in an operation");
      requireWithin(size.cost, limits.cost, `points of cost in an operation, and this one has ${size.cost}`);
      if (definition.operation !== OperationTypeNode.SUBSCRIPTION) continue;
      const what = `points of cost in a subscription, and this one has ${size.cost}`;
      requireWithin(size.cost, limits.subscriptionCost, what);
    }
    const pairs = requireFewRepeats(document);
    // Comparing two fields prints their arguments.
    const isQuick = tokens <= QUICK_TOKENS && pairs * Math.ceil(text.length / 1000) <= QUICK_PAIRS;
    if (isQuick) requireValid(schema, document);
    else await this.requireValidElsewhere(client, text);
    if (operations.length > 0) this.cache.set(text, operations);
    return operations;
  }

  private async requireValidElsewhere(client: string, text: string): Promise<void> {
    this.schemaText ??= printSchema(this.schema);
    const invalid = await this.reader.validate({ schema: this.schemaText, text }, client);
    if (invalid === null) return;
    const positions = invalid.position === undefined ? undefined : [invalid.position];
    const extensions = { code: "GRAPHQL_VALIDATION_FAILED" };
    throw new GraphQLError(invalid.message, { source: new Source(text), positions, extensions });
  }
}
