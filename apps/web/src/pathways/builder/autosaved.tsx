import { Button } from '@blueprintjs/core';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { get } from 'react-hook-form';
import { useWorksheet, type Worksheet } from '../../calculators/use-worksheet';
import { differences, isSame, type Fields } from '../../shared/form/merge-draft';
import { useBuilding } from './building';
import { byField, fieldsAt, itemAt, schemaAt, type Place } from './item-fields';
import { faultsIn } from './typing';

interface Props {
  at: Place;
  children: (form: Worksheet, values: Fields) => ReactNode;
}

/** A form on one item of the draft. It hands on every change at once, and follows other people's field by field. */
export function Autosaved({ at, children }: Props) {
  const { session, view } = useBuilding();
  const typed = view.typed.get(itemAt(at));
  const held = typed?.mine ?? fieldsAt(view.content, at) ?? {};
  const { form, values } = useWorksheet(schemaAt(at, held), held);
  const { subscribe, getValues, setValue } = form.fields;

  const shown = useRef({ fields: held, isWriting: false });
  useLayoutEffect(() => {
    if (isSame(shown.current.fields, held)) return;
    shown.current = { fields: held, isWriting: true };
    // Only those that differ, so that the one being typed in keeps its cursor.
    const [onScreen, wanted] = byField(getValues(), held);
    for (const path of differences(onScreen, wanted))
      setValue(path, structuredClone(get(held, path)), { shouldValidate: true });
    shown.current.isWriting = false;
  });

  const report = useEffectEvent(() => {
    if (shown.current.isWriting || isSame(getValues(), shown.current.fields)) return;
    const fields = (shown.current.fields = structuredClone(getValues()));
    session.change((work) => work.type(at, fields));
  });
  useEffect(() => subscribe({ formState: { values: true }, callback: () => report() }), [subscribe]);

  const [fault] = typed ? faultsIn(typed) : [];
  return (
    <div className="stack" onFocus={() => session.enter(at)}>
      {children(form, values)}
      {fault && (
        <div className="cluster" role="alert">
          <p className="field-error">Not saved until this is mended: {fault.message}.</p>
          <Button size="small" text="Discard the change" onClick={() => session.change((work) => work.discard(at))} />
        </div>
      )}
    </div>
  );
}
