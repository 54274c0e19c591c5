import { createContext, useCallback, useContext, type ReactNode } from 'react';
import { segmentsOf, translate, type Language, type TextKey } from '../../src/text/index.ts';
import type { Params } from '../../src/text/template.ts';

export const LanguageContext = createContext<Language>('en');

export type Translate = (key: TextKey, params?: Params) => string;

export function useText(): Translate {
  const language = useContext(LanguageContext);
  return useCallback<Translate>((key, params) => translate(language, key, params), [language]);
}

/** A sentence from the text tables, with its code set as code. */
export function Text({ id, params }: { id: TextKey; params?: Params }): ReactNode {
  return segmentsOf(useContext(LanguageContext), id, params).map(({ text, code }, index) =>
    code ? <code key={index}>{text}</code> : text,
  );
}
