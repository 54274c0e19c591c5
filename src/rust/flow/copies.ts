import { Solver } from '../types/solver.ts';
import { argsOf, callableOf, isScalar, nameOf, type Type } from '../types/type.ts';
import type { Regions } from './regions.ts';

/** Unlike the solver, this knows what closures have captured. */
export function isCopy(type: Type, regions: Regions): boolean {
  const name = nameOf(type);
  if (name === '&' || isScalar(type)) return true;
  if (callableOf(type))
    return regions.capturesOf(type).every((captured) => isCopy(captured, regions));
  if (/^(\(\)|Option|Result)$/.test(name))
    return argsOf(type).every((part) => isCopy(part, regions));
  if (name === '[;]') return isCopy(argsOf(type)[0], regions);
  return name === '!' || new Solver(regions.spend).mayHold({ self: type, trait: 'Copy', args: [] });
}
