import type { Input } from '../../../src/game/signals.ts';

/** A lamp shows the value that it `wants`. With none, either will do, and it shows its signal. */
interface Lamp {
  signal: string;
  wants?: 0 | 1;
}
/** A lamp, or a sign between lamps. */
type Token = Lamp | string;

/**
 * An input as it is written on a plaque: `&` for all, `/` for any and `≠` for differ. A `not` has
 * no sign: it is carried down to the lamps, which then want 0.
 */
export function tokensOf(input: Input, isWanted = true, isNested = false): Token[] {
  if (typeof input === 'string') return [{ signal: input, wants: isWanted ? 1 : 0 }];
  if ('not' in input) return tokensOf(input.not, !isWanted, isNested);
  if ('differ' in input) {
    const sides = input.differ.map((side) =>
      typeof side === 'string' ? [{ signal: side }] : ['(', ...tokensOf(side), ')'],
    );
    return join(sides, isWanted ? '≠' : '=', isNested);
  }
  const needsAll = 'all' in input ? isWanted : !isWanted;
  const inputs = 'all' in input ? input.all : input.any;
  const parts = inputs.map((part) => tokensOf(part, isWanted, true));
  return join(parts, needsAll ? '&' : '/', isNested);
}

function join(parts: readonly Token[][], sign: string, isNested: boolean): Token[] {
  const joined = parts.flatMap((part) => [sign, ...part]).slice(1);
  return isNested && parts.length > 1 ? ['(', ...joined, ')'] : joined;
}
