import { Button } from '@blueprintjs/core';
import { Link } from 'react-router';
import { doMyTask, getMyAppointment, type MyCare } from '#care-plans/contract';
import { SURVEYS } from '#surveys/contract';
import { useRetriedCommand } from '../shared/api/use-command';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import type { Item } from './point-card';
import { TestForm } from './test-form';

interface Props {
  item: Item;
  care: MyCare;
  onAnswer: () => void;
}

export const BIG_LINK = 'bp6-button bp6-large bp6-intent-primary';
const DONE_LABELS = {
  customReminder: 'I have done this',
  appointment: 'I will be there',
  esaDose: 'I have had this dose',
  pathway: 'I have read it',
};

export function PointActions({ item: { point, status, result }, care, onAnswer }: Props) {
  const done = useRetriedCommand(doMyTask);
  const calendar = useDownload(getMyAppointment);
  const isAsked = status === 'due' || status === 'late';

  if (point.type === 'test') return <TestForm point={point} result={result} care={care} onAnswer={onAnswer} />;
  if (point.type === 'survey') {
    return (
      (isAsked || status === 'done') && (
        <Link className={isAsked ? BIG_LINK : undefined} to={SURVEYS[point.survey].path}>
          {isAsked ? 'Open the survey' : 'Go back to this survey'}
        </Link>
      )
    );
  }
  if (point.type === 'appointment' && point.day < care.today) {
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
            onAnswer();
            void done.run({ pointId: point.id });
          }}
        />
      )}
      <Failure error={done.error ?? calendar.error} />
    </>
  );
}
