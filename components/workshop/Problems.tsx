import type { ReactNode } from 'react';
import type { Finding } from '../../src/solver/audit/finding.ts';
import { describeFault } from '../../src/stages/fault.ts';
import type { StageFile } from '../../src/stages/schema.ts';
import { goTo } from '../../src/store/workshop/commands.ts';
import { editFile, select } from '../../src/store/workshop/editing.ts';
import { watch } from '../../src/store/workshop/trial.ts';
import { hasText } from '../../src/text/index.ts';
import { itemsNamed } from '../../src/workshop/items.ts';
import { withoutStrayKey, type Problem } from '../../src/workshop/problems.ts';
import { Button } from '../common/Button.tsx';
import { Icon, type IconName } from '../common/Icon.tsx';
import { useText } from '../common/Text.tsx';
import { useDesk, useDeskState } from './desk-context.ts';
import { sentenceOf, tagOf, withCommas, wordFor } from './words.ts';

/** A stage that has been made too small can have hundreds, each of which is marked on the board. */
const MOST_LISTED = 200;

/** Faults as they arise, a solution that has stopped working, and the last audit. */
export function Problems(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const problems = useDeskState((state) => state.problems);
  const broken = useDeskState(({ solution }) =>
    solution?.isClear === false ? solution : undefined,
  );
  const audit = useDeskState((state) => state.audit);
  const isStale = useDeskState((state) => state.audit?.file !== state.file);
  const findings = (outcome: Finding['outcome']): ReactNode =>
    audit?.findings
      .filter((finding) => finding.outcome === outcome)
      .map((finding, index) => <FindingRow key={index} finding={finding} file={audit.file} />);
  const failures = isStale ? [] : audit?.findings.filter(({ outcome }) => outcome === 'failed');
  const count = problems.length + Number(!!broken) + (failures?.length ?? 0);

  return (
    <section className="pane problems" aria-label={t('workshop.problems')}>
      <header>
        <h2>{t('workshop.problems')}</h2>
        {count > 0 && <span className="count">{count}</span>}
        {audit && isStale && <span className="caption aside">{t('workshop.staleAudit')}</span>}
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so keys must reach it. */}
      <ul tabIndex={0}>
        {problems.slice(0, MOST_LISTED).map((problem, index) => (
          <FaultRow key={index} problem={problem} />
        ))}
        {broken && (
          <Row
            icon="warning"
            aside={t('workshop.watchHow')}
            onPress={() => watch(desk, broken.file, broken.script)}
          >
            {t('workshop.solutionBroken')}
          </Row>
        )}
        {findings('failed')}
        {count === 0 && <Row icon="check">{t('workshop.noFaults')}</Row>}
        {findings('passed')}
        {findings('skipped')}
      </ul>
    </section>
  );
}

function FaultRow({ problem }: { problem: Problem }): ReactNode {
  const { fault, key, plainly, isStrayKey } = problem;
  const desk = useDesk();
  const t = useText();
  const aside = useDeskState(({ file }) => {
    const [item] = key ? itemsNamed(file, [key]) : [];
    return item && `${wordFor(t, 'kind', item.kind)} ${tagOf(file, item)}`;
  });
  // The row names the item, so the words need only say which of its values is meant.
  const path = key ? fault.path.slice(2).filter((step) => step !== 'rect') : fault.path;
  const said = describeFault({ ...fault, path }, t);
  const onPress = (): void => {
    if (isStrayKey) editFile(desk, withoutStrayKey(desk.store.getState().file, fault));
    if (key) goTo(desk, key);
    else select(desk, []);
  };
  return (
    <Row icon="cross" aside={isStrayKey ? t('workshop.mend') : aside} onPress={onPress}>
      {plainly ? t(plainly) : path.length > 0 ? said : sentenceOf(t, said)}
    </Row>
  );
}

function FindingRow({ finding, file }: { finding: Finding; file: StageFile }): ReactNode {
  const desk = useDesk();
  const t = useText();
  const { outcome, text, params, script } = finding;
  const icon = ({ failed: 'warning', passed: 'check', skipped: 'hollow-diamond' } as const)[
    outcome
  ];
  // Some findings have words of their own here, for an author who has never seen a file.
  const said = t([`workshop.${text}`].find(hasText) ?? text, withCommas(params)).replaceAll(
    '`',
    '',
  );
  const sentence = sentenceOf(t, said);
  if (script === undefined || outcome !== 'failed') return <Row icon={icon}>{sentence}</Row>;
  return (
    <Row icon={icon} aside={t('workshop.watchHow')} onPress={() => watch(desk, file, script)}>
      {sentence}
    </Row>
  );
}

interface RowProps {
  icon: IconName;
  aside?: string;
  onPress?: () => void;
  children: string;
}

function Row({ icon, aside, onPress, children }: RowProps): ReactNode {
  const content = (
    <>
      <Icon name={icon} /> <span>{children}</span> <span className="caption aside">{aside}</span>
    </>
  );
  return (
    <li data-icon={icon}>
      {onPress ? (
        <Button className="bare" onPress={onPress}>
          {content}
        </Button>
      ) : (
        <p>{content}</p>
      )}
    </li>
  );
}
