import { createContext, useContext, useMemo, type ReactNode } from 'react';
import type { StageText } from '../../src/game/course.ts';
import { inLanguage } from '../../src/stages/stage.ts';
import { segmentsOf, translate, type Language, type TextKey } from '../../src/text/index.ts';
import type { Params } from '../../src/text/template.ts';

export const LanguageContext = createContext<Language>('en');

export interface Translate {
  (key: TextKey, params?: Params): string;
  /** A stage's own words, which are never a template. */
  stage(text: StageText): string;
}

function translatorFor(language: Language): Translate {
  return Object.assign((key: TextKey, params?: Params) => translate(language, key, params), {
    stage: (text: StageText) => inLanguage(text, language),
  });
}

export function useText(): Translate {
  const language = useContext(LanguageContext);
  return useMemo(() => translatorFor(language), [language]);
}

/** A sentence from the text tables, with its code set as code. */
export function Text({ id, params }: { id: TextKey; params?: Params }): ReactNode {
  return segmentsOf(useContext(LanguageContext), id, params).map(({ text, code }, index) =>
    code ? <code key={index}>{text}</code> : text,
  );
}
