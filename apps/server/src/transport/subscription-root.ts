import {
  type ASTVisitor,
  GraphQLError,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  type ValidationContext,
} from "graphql";

/** graphql-js lets a subscription skip its one field, and then fails with a TypeError when it runs. */
export function NoSkippedSubscriptionRule(context: ValidationContext): ASTVisitor {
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
