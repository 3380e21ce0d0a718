import { Button, Callout, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { HOME_TESTS, doMyTask, getMyAppointment, type Reading } from '#care-plans/contract';
import { adviceOn, formatReading, problemWith, readTyped, type TestPoint } from '#care-plans/domain';
import type { Day } from '#kernel';
import { SURVEYS } from '#surveys/contract';
import { useRetriedCommand } from '../shared/api/use-command';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import '../shared/form/form.css';
import type { Item } from './point-card';

interface Props {
  teamPhone: string | null;
  onAnswer: () => void;
}

export const BIG_LINK = 'bp6-button bp6-large bp6-intent-primary';
const DONE_LABELS = {
  customReminder: 'I have done this',
  appointment: 'I will be there',
  esaDose: 'I have had this dose',
  pathway: 'I have read it',
};

export function TeamPhone({ number }: { number: string | null }) {
  if (!number) return null;
  return (
    <p>
      Your care team: <a href={`tel:${number.replace(/[^+\d]/g, '')}`}>{number}</a>
    </p>
  );
}

export function PointActions({ item: { point, status }, today, ...props }: Props & { item: Item; today: Day }) {
  const done = useRetriedCommand(doMyTask);
  const calendar = useDownload(getMyAppointment);
  const isAsked = status === 'due' || status === 'late';

  if (point.type === 'test') return <TestForm point={point} {...props} />;
  if (point.type === 'survey') {
    return (
      isAsked && (
        <Link className={BIG_LINK} to={SURVEYS[point.survey].path}>
          Open the survey
        </Link>
      )
    );
  }
  if (point.type === 'appointment' && point.day < today) {
    return <p className="muted">This day has passed. If you missed it, ring your care team.</p>;
  }
  return (
    <>
      {point.type === 'pathway' && (
        <Link className="bp6-button bp6-large" to={`/MyCare/pathway/${point.pathwayId}`}>
          Read it
        </Link>
      )}
      {point.type === 'appointment' && (
        <Button size="large" text="Add to my calendar" onClick={() => calendar.save({ pointId: point.id })} />
      )}
      {isAsked && (
        <Button
          intent="primary"
          size="large"
          text={DONE_LABELS[point.type]}
          loading={done.isPending}
          onClick={() => {
            props.onAnswer();
            void done.run({ pointId: point.id });
          }}
        />
      )}
      <Failure error={done.error ?? calendar.error} />
    </>
  );
}

function TestForm({ point, teamPhone, onAnswer }: Props & { point: TestPoint }) {
  const report = useRetriedCommand(doMyTask);
  const [typed, setTyped] = useState('');
  const [slip, setSlip] = useState<Error>();
  const [last, setLast] = useState<{ value: Reading['value']; isSaved: boolean }>();
  const { name, unit, possible } = HOME_TESTS[point.test];
  // Worked out here too, so that a patient who has no signal still learns what to do.
  const advice = last && adviceOn(point, last.value);

  async function submit(value: Reading['value']) {
    const problem = problemWith(point, value);
    setSlip(problem ? new Error(`${problem}.`) : undefined);
    setLast(problem ? undefined : { value, isSaved: false });
    if (problem) return;
    onAnswer();
    if (!(await report.run({ pointId: point.id, value }))) return;
    setLast({ value, isSaved: true });
    setTyped('');
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(readTyped(typed));
      }}
    >
      {last?.isSaved && (
        <p role="status">Sent: {formatReading({ measure: point.test, value: last.value, comparator: null })}.</p>
      )}
      {advice && (
        <Callout intent="danger" role="alert" className="stack tight">
          <strong>{advice}</strong>
          <p>If you feel very unwell, drowsy or short of breath, ring an ambulance.</p>
          <p>
            {last.isSaved
              ? 'We have told your care team, but do not wait for them to ring.'
              : 'Your care team does not have this result yet.'}
          </p>
          <TeamPhone number={teamPhone} />
        </Callout>
      )}
      {possible ? (
        <>
          <label className="field">
            {`${name} (${unit})`}
            <InputGroup
              size="large"
              inputMode="decimal"
              autoComplete="off"
              maxLength={6}
              value={typed}
              onValueChange={setTyped}
            />
          </label>
          <Button type="submit" intent="primary" size="large" text="Send my result" loading={report.isPending} />
        </>
      ) : (
        <div className="field-pair">
          {[false, true].map((value) => (
            <Button
              key={String(value)}
              size="large"
              text={value ? 'It was positive' : 'It was negative'}
              disabled={report.isPending}
              onClick={() => void submit(value)}
            />
          ))}
        </div>
      )}
      <Failure error={slip ?? report.error} />
    </form>
  );
}
