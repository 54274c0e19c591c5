/** Bounds that keep judging quick, whatever the answer. */
export const LIMITS = {
  /** Brackets, types or prefix operators within each other, and the items of a slice pattern. */
  nesting: 64,
  /** The height of the syntax tree, to which every link of a chain like `a + b + c` adds. */
  treeHeight: 256,
  /** Type names in one type. */
  typeSize: 256,
  /** Work that all passes together may spend: on impls, patterns, borrows and constants. */
  compileSteps: 40_000,
  /** Evaluation steps on one input. */
  steps: 100_000,
  /** Evaluation steps on all inputs together. */
  totalSteps: 800_000,
  callDepth: 128,
  /** Elements of a collection, or UTF-16 units of a string. */
  valueSize: 65_536,
} as const;
