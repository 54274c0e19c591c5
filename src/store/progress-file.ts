// Progress as it is stored and exported. Fields and stages that this version does not know are kept.
import * as v from 'valibot';

const FORMAT_VERSION = 1;

const BestRunSchema = v.looseObject({
  ticks: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  /** Empty for a run that was too long for a script. */
  script: v.string(),
});

const KeptAnswerSchema = v.looseObject({
  body: v.string(),
  /** In ms since 1970. */
  editedAt: v.pipe(v.number(), v.finite()),
});

const ProgressSchema = v.looseObject({
  version: v.literal(FORMAT_VERSION),
  /** By stage id. A stage is cleared if it has one. */
  bests: v.record(v.string(), BestRunSchema),
  /** By any string that names a terminal. */
  answers: v.record(v.string(), KeptAnswerSchema),
});

const NewerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

export type BestRun = v.InferOutput<typeof BestRunSchema>;
export type Progress = v.InferOutput<typeof ProgressSchema>;
export type StorageProblem = 'refused' | 'full' | 'newer' | 'damaged';

export const NO_PROGRESS: Progress = { version: FORMAT_VERSION, bests: {}, answers: {} };

export function readProgress(text: string): Progress | 'newer' | 'damaged' {
  try {
    // A byte-order mark counts as white space.
    const fields: unknown = JSON.parse(text.trim());
    return v.is(NewerSchema, fields) ? 'newer' : v.parse(ProgressSchema, fields);
  } catch {
    return 'damaged';
  }
}

/** Takes the faster run of each stage and the later answer of each terminal. `base` wins a tie. */
export function mergeProgress(base: Progress, other: Progress): Progress {
  return {
    ...mergeFields(base, other, false),
    bests: mergeEntries(base.bests, other.bests, (a, b) => b.ticks < a.ticks),
    answers: mergeEntries(base.answers, other.answers, (a, b) => b.editedAt > a.editedAt),
  };
}

function mergeEntries<Entry extends object>(
  base: Record<string, Entry>,
  other: Record<string, Entry>,
  isBeaten: (entry: Entry, by: Entry) => boolean,
): Record<string, Entry> {
  const merged = new Map(Object.entries(base));
  for (const [key, entry] of Object.entries(other)) {
    const rival = merged.get(key);
    merged.set(key, rival ? mergeFields(rival, entry, isBeaten(rival, entry)) : entry);
  }
  return Object.fromEntries(merged);
}

/** The fields stay in the order of `base`, so that merging in nothing new gives the same text. */
function mergeFields<Fields extends object>(base: Fields, other: Fields, wins: boolean): Fields {
  return wins ? { ...base, ...other } : { ...base, ...other, ...base };
}
