/** A question about named signals. A piece sends at most one signal, which is on or off. */
export type Condition =
  string | { not: string } | { all: readonly string[] } | { differ: readonly [string, string] };

export function evaluate(condition: Condition, isOn: (signal: string) => boolean): boolean {
  if (typeof condition === 'string') return isOn(condition);
  if ('not' in condition) return !isOn(condition.not);
  if ('all' in condition) return condition.all.every(isOn);
  return isOn(condition.differ[0]) !== isOn(condition.differ[1]);
}

/** The signals that a condition reads: one wire each. */
export function signalsOf(condition: Condition): readonly string[] {
  if (typeof condition === 'string') return [condition];
  if ('not' in condition) return [condition.not];
  return 'all' in condition ? condition.all : condition.differ;
}
