export const ExitStatus = { done: 0, failed: 1, badInput: 2, unbalanced: 3, unjudged: 4, interrupted: 130 } as const;
