import type { ReactNode } from 'react';
import type { Kind } from '../../src/game/mechanics/index.ts';
import { deleteSelected, duplicate } from '../../src/store/workshop/commands.ts';
import { editFile, setValue } from '../../src/store/workshop/editing.ts';
import { valueAt } from '../../src/workshop/document.ts';
import { formsOfKind, SOLID_FORM, STAGE_FORMS } from '../../src/workshop/form.ts';
import { itemsNamed, type Item } from '../../src/workshop/items.ts';
import { nameOf, namesIn, rename, type NameKey } from '../../src/workshop/wiring.ts';
import { Button } from '../common/Button.tsx';
import { useText } from '../common/Text.tsx';
import { focusBoard, useDesk, useDeskState } from './desk-context.ts';
import { Field, Fields } from './Field.tsx';
import { Glyph, isGlyph } from './Glyph.tsx';
import './Inspector.css';
import { Portrait } from './Portrait.tsx';
import { Typed } from './Typed.tsx';
import { aboutOf, tagOf, wordFor } from './words.ts';

/** Edits what is selected, or with nothing selected the stage itself. */
export function Inspector(): ReactNode {
  const desk = useDesk();
  const t = useText();
  const file = useDeskState((state) => state.file);
  const selection = useDeskState((state) => state.selection);
  const items = itemsNamed(file, selection);
  const remove = (): void => {
    deleteSelected(desk);
    focusBoard();
  };
  return (
    <section className="pane inspector" aria-label={t('workshop.inspector')}>
      <h2>{t(items.length === 0 ? 'workshop.stage' : 'workshop.inspector')}</h2>
      <div key={selection.join()} className="inspector-body">
        {items.length === 0 && <Fields forms={STAGE_FORMS} path={[]} />}
        {items.length === 1 && <ItemFields item={items[0]} />}
        {items.length > 1 && <h3>{t('workshop.selected', { count: items.length })}</h3>}
      </div>
      {items.some(({ kind }) => kind !== 'spawn') && (
        <footer>
          <Button onPress={() => duplicate(desk)}>{t('workshop.duplicate')}</Button>
          <Button className="danger" onPress={remove}>
            {t('workshop.delete')}
          </Button>
        </footer>
      )}
    </section>
  );
}

function ItemFields({ item }: { item: Item }): ReactNode {
  const t = useText();
  const tag = useDeskState(({ file }) => tagOf(file, item));
  const { kind, index, path } = item;
  return (
    <>
      <header>
        <Portrait of={kind} />
        <h3>{wordFor(t, 'kind', kind)}</h3>
        <span className="caption">{tag}</span>
      </header>
      <p className="caption">{aboutOf(t, kind)}</p>
      {kind === 'spawn' && <Fields forms={{ spawn: STAGE_FORMS.spawn }} path={[]} />}
      {kind === 'solid' && <Field form={SOLID_FORM} path={path} label={t('field.rect')} />}
      {kind !== 'spawn' && kind !== 'solid' && <PieceFields kind={kind} index={index} />}
    </>
  );
}

function PieceFields({ kind, index }: { kind: Kind; index: number }): ReactNode {
  const desk = useDesk();
  const t = useText();
  // A function's table is worked out from its starter.
  const { layer, id: _id, table: _table, name: named, output, ...forms } = formsOfKind(kind);
  const path = ['pieces', index];
  const chosen = useDeskState(({ file }) => valueAt(file, [...path, 'layer']));
  return (
    <>
      <fieldset className="layers">
        <legend>{t('field.layer')}</legend>
        {(layer.type === 'choice' ? layer.options : []).map((name) => (
          <Button
            key={name}
            data-layer={name}
            aria-pressed={name === chosen}
            onPress={() => setValue(desk, [...path, 'layer'], name)}
          >
            {isGlyph(name) && <Glyph name={name} />}
            {wordFor(t, 'value', name)}
          </Button>
        ))}
      </fieldset>
      {named && <NameField index={index} name="name" />}
      <Fields forms={forms} path={path} />
      {output && <NameField index={index} name="output" />}
      <NameField index={index} name="id" />
    </>
  );
}

/** All that refers to the name follows it. One that has been given cannot be left empty. */
function NameField({ index, name }: { index: number; name: NameKey }): ReactNode {
  const desk = useDesk();
  const t = useText();
  const value = useDeskState(({ file }) => nameOf(file.pieces[index], name) ?? '');
  const onType = (text: string): boolean => {
    const { file } = desk.store.getState();
    if (text === '' || namesIn(file, name).has(text)) return text === value;
    editFile(desk, rename(file, index, name, text), `${name} of ${index}`);
    return true;
  };
  return <Typed className="field code" label={t(`field.${name}`)} value={value} onType={onType} />;
}
