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
import { withCode } from "./errors.ts";
import { measurer, type SelectionSize } from "./measure.ts";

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
}

const CACHED_DOCUMENTS = 2000;
const CACHED_CHARACTERS = 1_000_000;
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

function parseWithin(text: string, limits: Limits): DocumentNode {
  try {
    const lexer = new Lexer(new Source(text));
    for (let tokens = 1, brackets = 0; lexer.advance().kind !== TokenKind.EOF; tokens++) {
      if (OPENING.has(lexer.token.kind)) brackets++;
      if (CLOSING.has(lexer.token.kind)) brackets--;
      requireWithin(tokens, limits.tokens, "tokens in a document");
      requireWithin(brackets, MAX_BRACKETS, "nested brackets in a document");
    }
    return parse(text);
  } catch (error) {
    throw error instanceof GraphQLError ? withCode(error, "GRAPHQL_PARSE_FAILED") : error;
  }
}

function requireFewRepeats(document: DocumentNode): void {
  const counts = new Map<string, number>();
  function Field({ alias, name }: FieldNode): void {
    const { value } = alias ?? name;
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    requireWithin(count, MAX_REPEATS, "fields of one name in a document");
  }
  visit(document, { Field });
}

/** Parses, measures and validates each document once. */
export class Documents {
  private readonly cache = new LRUCache<string, readonly Operation[]>({
    max: CACHED_DOCUMENTS,
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_: unknown, text: string): number => text.length,
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly limits: Limits,
  ) {}

  /** Throws an ApiError or a GraphQLError. */
  operation(text: string, name?: string | null): Operation {
    const operations = this.cache.get(text) ?? this.read(text);
    const chosen = operations.length > 0 && getOperationAST(operations[0].document, name);
    const operation = operations.find(({ definition }) => definition === chosen);
    if (operation !== undefined) return operation;
    throw new GraphQLError("operationName must name one of the document's operations.", {
      extensions: { code: "OPERATION_RESOLUTION_FAILURE" },
    });
  }

  private read(text: string): readonly Operation[] {
    const { schema, limits } = this;
    const document = parseWithin(text, limits);
    requireValid(schema, document, [...FRAGMENT_RULES, NoSkippedSubscriptionRule]);
    const sizeOf = measurer(schema, document);
    const operations = document.definitions
      .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
      .map((definition) => ({ document, definition, size: sizeOf(definition.selectionSet) }));
    for (const { definition, size } of operations) {
      requireWithin(size.depth, limits.depth, "levels of nesting in an operation");
      requireWithin(size.aliases, limits.aliases, "aliases in an operation");
      requireWithin(size.cost, limits.cost, `points of cost in an operation, and this one has ${size.cost}`);
      if (definition.operation !== OperationTypeNode.SUBSCRIPTION) continue;
      const what = `points of cost in a subscription, and this one has ${size.cost}`;
      requireWithin(size.cost, limits.subscriptionCost, what);
    }
    requireFewRepeats(document);
    requireValid(schema, document);
    this.cache.set(text, operations);
    return operations;
  }
}
