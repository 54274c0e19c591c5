import { fail, type Span, unsupported } from '../diagnostic.ts';
import { implsOf, LONGEST_TUPLE } from '../std/impls.ts';
import { type Bound, type Impl, Instance, isGeneric } from '../std/notation.ts';
import {
  argsOf,
  callableOf,
  enumOf,
  isNever,
  isReference,
  isScalar,
  isUnknown,
  isUnsized,
  named,
  nameOf,
  resolved,
  show,
  showTuple,
  STD_ENUMS,
  type Type,
  withoutReferences,
} from './type.ts';
import { Unifier } from './unifier.ts';

interface Obligation {
  bound: Bound;
  /** The bound that the program asked for, from which this one follows. */
  root: Bound;
  span: Span;
  /** Words the error, where the trait's name would mean little to the player. */
  refuse?: () => never;
}

/** The bounds that would prove a bound, or why there are none. */
type Selection = Bound[] | 'stalled' | 'missing' | 'mismatch';

const PARTLY_LISTED = /^(TryFrom|FromStr|Pattern|Whole|Try|Join|Concat|AsRef|Borrow)$/;
const LISTED_FOR_PLAIN_TYPES =
  /^(From|FromIterator|Extend|Sum|Product|Default|Debug|Clone|PartialEq|PartialOrd|Ord|Deref)$/;

export const isFnTrait = (trait: string): boolean => /^Fn(Mut|Once)?$/.test(trait);

/** Whether a bound that the tables do not meet is sure not to be met by std either. */
export function isFullyListed(trait: string, self: Type): boolean {
  if (PARTLY_LISTED.test(trait) || (isFnTrait(trait) && nameOf(self) === 'Box')) return false;
  if (!LISTED_FOR_PLAIN_TYPES.test(trait)) return true;
  const type = withoutReferences(self);
  const name = nameOf(type);
  if (name === 'Vec' && /^(FromIterator|Extend)$/.test(trait)) return true;
  if (name === 'Option' && trait.startsWith('Partial')) return true;
  return isScalar(type) || /^(str|String)$/.test(name) || (!!enumOf(type) && !STD_ENUMS.has(name));
}

function refuseOutput(expected: Type, found: Type, span: Span): never {
  fail('mismatch', span, { expected: show(expected), found: show(found) }, { code: 'E0271' });
}

/** Proves trait bounds from the table of impls, as far as what is inferred so far allows. */
export class Solver extends Unifier {
  pending: Obligation[] = [];
  private solvedAt = -1;

  require(bound: Bound, span: Span, refuse?: () => never): void {
    this.pending.push({ bound, root: bound, span, refuse });
    this.solvedAt = -1;
  }

  requireSized(self: Type, span: Span): void {
    this.require({ self, trait: 'Sized', args: [] }, span);
  }

  solve(): void {
    while (this.solvedAt !== this.progress) {
      this.solvedAt = this.progress;
      // Depth first, so that what one bound infers is known before the next is tried.
      const stack = this.pending.splice(0).reverse();
      for (let obligation; (obligation = stack.pop());) {
        const selection = this.select(obligation.bound);
        if (selection === 'stalled') this.pending.push(obligation);
        else if (typeof selection === 'string') this.refuse(obligation, selection);
        else for (const bound of selection.reverse()) stack.push({ ...obligation, bound });
      }
    }
  }

  /** False only if the bounds cannot hold, whatever is inferred later. */
  mayHold(...bounds: Bound[]): boolean {
    return this.probe(() => {
      for (let bound; (bound = bounds.shift());) {
        const selection = bound.trait === 'Unchecked' ? [] : this.select(bound);
        if (selection === 'missing' || selection === 'mismatch') return false;
        if (selection !== 'stalled') bounds.unshift(...selection);
      }
      return true;
    });
  }

  private select(bound: Bound): Selection {
    this.spend();
    const { self, trait, args, output } = bound;
    if (trait === 'Unchecked') return 'missing';
    if (isUnknown(self)) return 'stalled';
    if (trait === 'Sized') return isUnsized(self) ? 'missing' : [];
    if (isNever(self) || (nameOf(self) === '()' && argsOf(self).length > LONGEST_TUPLE)) {
      unsupported(this.at);
    }
    if (isFnTrait(trait)) return this.selectCall(bound);
    if (callableOf(self) && (trait === 'Copy' || trait === 'Clone')) {
      callableOf(self)?.demanded.add('Copy');
      return [];
    }
    // One line of the table stands for the impls of twelve integer types, and so decides nothing.
    if (resolved(self).kind === 'variable' && args.some(isUnknown)) {
      return this.candidates(bound).length > 0 ? 'stalled' : 'missing';
    }
    const candidates = this.candidates(bound);
    if (candidates.length !== 1) return candidates.length === 0 ? 'missing' : 'stalled';
    const [{ head, where }] = candidates;
    const instance = new Instance();
    this.matchHead(bound, head, instance);
    const agrees = !output || !head.output || this.unify(output, instance.type(head.output));
    return agrees ? where.map(instance.bound) : 'mismatch';
  }

  private matchHead(bound: Bound, head: Bound, instance: Instance): boolean {
    const patterns = [head.self, ...head.args].map(instance.type);
    return this.unifyAll([bound.self, ...bound.args], patterns);
  }

  private candidates(bound: Bound): Impl[] {
    const name = nameOf(bound.self);
    const applies = ({ head, where }: Impl, deeply: boolean): boolean =>
      this.probe(() => {
        const instance = new Instance();
        if (!this.matchHead(bound, head, instance)) return false;
        return !deeply || this.mayHold(...where.map(instance.bound));
      });
    const shallow = implsOf(bound.trait).filter((impl) => {
      const own = nameOf(impl.head.self);
      return (own === name || isGeneric(own) || name.startsWith('{')) && applies(impl, false);
    });
    return shallow.length > 1 ? shallow.filter((impl) => applies(impl, true)) : shallow;
  }

  private selectCall(bound: Bound): Selection {
    if (isReference(bound.self)) {
      const trait = nameOf(bound.self) === '&' ? 'Fn' : 'FnMut';
      return [{ ...bound, trait, self: argsOf(bound.self)[0] }];
    }
    const callable = callableOf(bound.self);
    if (!callable) return 'missing';
    const { params, result, anyLifetime, demanded } = callable;
    const isGeneral = !bound.anyLifetime?.some((needed, index) => needed && !anyLifetime[index]);
    demanded.add(bound.trait);
    const agrees =
      isGeneral && this.unifyAll([...params, result], [...bound.args, bound.output ?? result]);
    return agrees ? [] : 'mismatch';
  }

  private refuseCall({ bound, span }: Obligation): never {
    const { params = [], result = named('()') } = callableOf(bound.self) ?? {};
    if (params.length !== bound.args.length) {
      fail('closureArity', span, { expected: bound.args.length, found: params.length });
    }
    const [expected, found] = [bound.args, params].map(
      (types) => `|${types.map(show).join(', ')}|`,
    );
    if (!this.unifyAll(params, bound.args)) fail('closureSignature', span, { expected, found });
    if (bound.output && !this.unify(result, bound.output)) refuseOutput(bound.output, result, span);
    if (nameOf(bound.self) !== 'closure') unsupported(span);
    fail('closureNotGeneral', span, { type: show(bound.args[0]) });
  }

  private refuse(obligation: Obligation, why: 'missing' | 'mismatch'): never {
    const { bound, root, span } = obligation;
    if (bound.trait === 'Unchecked') unsupported(span);
    if (why === 'mismatch' && isFnTrait(bound.trait)) this.refuseCall(obligation);
    if (why === 'mismatch') refuseOutput(bound.output ?? bound.self, bound.self, span);
    if (!isFullyListed(bound.trait, bound.self)) unsupported(span);
    if (bound.trait === 'Sized') fail('unsized', span, { type: show(bound.self) });
    obligation.refuse?.();
    const name = root.trait === 'IntoIter' ? 'IntoIterator' : root.trait;
    const trait = isFnTrait(name)
      ? name + showTuple(root.args.map(show))
      : show(named(name, ...root.args));
    fail('missingTrait', span, { type: show(root.self), trait });
  }
}
