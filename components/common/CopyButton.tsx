import { useState, type ReactNode } from 'react';
import type { TextKey } from '../../src/text/index.ts';
import { Button } from './Button.tsx';
import { useText } from './Text.tsx';

interface Props {
  label: TextKey;
  text: string;
  className?: string;
}

/** It says that the text is copied only once the clipboard has taken it. */
export function CopyButton({ label, text, className }: Props): ReactNode {
  const t = useText();
  const [outcome, setOutcome] = useState<{ text: string; words: TextKey }>();
  const copy = (): void =>
    void navigator.clipboard.writeText(text).then(
      () => setOutcome({ text, words: 'copy.done' }),
      () => setOutcome({ text, words: 'copy.refused' }),
    );
  return (
    <Button className={className} aria-live="polite" onPress={copy}>
      {t(outcome?.text === text ? outcome.words : label)}
    </Button>
  );
}
