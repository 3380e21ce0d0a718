import { Button, Callout, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { HOME_TESTS, doMyTask, reading, type MyCare, type Reading } from '#care-plans/contract';
import { adviceOn, formatReading, type TestPoint } from '#care-plans/domain';
import { formatInstant } from '#kernel';
import { Failure } from '../shared/failure';
import { CancelButton, Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import type { Item } from './point-card';
import { useResultForm } from './use-result-form';

export function TeamPhone({ number }: { number: string | null }) {
  if (!number) return null;
  return (
    <p>
      Your care team: <a href={`tel:${number.replace(/[^+\d]/g, '')}`}>{number}</a>
    </p>
  );
}

interface Props {
  point: TestPoint;
  result: Item['result'];
  care: MyCare;
  onAnswer: () => void;
}

export function TestForm({ point, result, care, onAnswer }: Props) {
  /** What was last tried from this page, until the plan shows a result that is newer than `after`. */
  const [tried, setTried] = useState<{ value: Reading['value']; isSaved: boolean; after: string | undefined }>();
  const given = useCallForm(doMyTask, {
    draftName: point.id,
    defaults: { pointId: point.id, value: null },
    onSaved: () => setTried((last) => last && { ...last, isSaved: true }),
  });
  const { form, input, slip } = useResultForm(point, given, (value) => {
    setTried({ value, isSaved: false, after: result?.at });
    onAnswer();
  });
  const { name, unit, possible } = HOME_TESTS[point.test];

  const unanswered = reading.shape.value.safeParse(given.draft?.unanswered?.input.value).data;
  const own = tried?.after === result?.at ? tried : undefined;
  const last = own ?? (unanswered === undefined ? undefined : { value: unanswered, isSaved: false });
  const shown = last ?? (result && { value: result.value, isSaved: true });
  // Worked out here too, so that a patient who has no signal still learns what to do.
  const advice = shown && adviceOn(point, shown.value);

  return (
    <Form form={form} label={name}>
      {shown?.isSaved && (
        <p role="status">
          Sent: {formatReading({ measure: point.test, value: shown.value, comparator: null })}
          {!last && result && `, ${formatInstant(result.at, care.timeZone)}`}.
        </p>
      )}
      {advice && (
        <Callout intent="danger" role="alert" className="stack tight">
          <strong>{advice}</strong>
          <p>If you feel very unwell, drowsy or short of breath, ring an ambulance.</p>
          <p>
            {shown.isSaved
              ? 'We have told your care team, but do not wait for them to ring.'
              : 'Your care team may not have this result yet.'}
          </p>
          <TeamPhone number={care.teamPhone} />
        </Callout>
      )}
      {possible ? (
        <>
          <label className="field">
            {`${name} (${unit})`}
            <InputGroup {...input} size="large" />
          </label>
          <SubmitButton form={form} size="large" text="Send my result" />
        </>
      ) : (
        <div className="field-pair">
          {[false, true].map((value) => (
            <Button
              key={String(value)}
              type="submit"
              size="large"
              text={value ? 'It was positive' : 'It was negative'}
              disabled={form.isSaving}
              onClick={({ detail }) => detail < 2 && form.fields.setValue('value', value)}
            />
          ))}
        </div>
      )}
      {!form.isSaving && <CancelButton form={form} />}
      <Failure error={slip} />
    </Form>
  );
}
