import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { useOutletContext } from 'react-router';
import { setMyMessages, type MyCare } from '#care-plans/contract';
import { useRetriedCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { PointActions } from './point-actions';
import { PointCard, groupsOf } from './point-card';
import { TeamPhone } from './test-form';

export function MyCarePage() {
  const care = useOutletContext<MyCare>();
  // A card that has just been answered stays where it is, with its advice, and does not move down to "Done".
  const [touched, setTouched] = useState<Record<string, string>>({});
  const groups = groupsOf(care, touched);
  const isAnyDue = care.points.some(({ status }) => status === 'due' || status === 'late');
  // The advice on a worrying result may be to act now.
  const hasJustTested = care.points.some(
    ({ point, result }) => Boolean(result?.advice) || (point.type === 'test' && point.id in touched),
  );

  return (
    <>
      <h1>Hello{care.givenName && `, ${care.givenName}`}</h1>
      {care.stopped && (
        <Callout intent="warning" role="status">
          {care.stopped === 'optedOut'
            ? 'You have stopped your plan. We will send you no more messages.'
            : 'Your plan has ended.'}
        </Callout>
      )}
      {/* It keeps its place, so that no button moves under the finger. */}
      {!care.stopped && !isAnyDue && (
        <p style={{ visibility: hasJustTested ? 'hidden' : undefined }}>You have nothing left to do right now.</p>
      )}
      {groups.map(({ title, items }) => (
        <section key={title} className="stack" aria-label={title}>
          <h2>{title}</h2>
          {items.map((item) => (
            <PointCard key={item.point.id} item={item} timeZone={care.timeZone}>
              <PointActions
                item={item}
                care={care}
                onAnswer={() => setTouched({ ...touched, [item.point.id]: title })}
              />
            </PointCard>
          ))}
        </section>
      ))}
      <TeamPhone number={care.teamPhone} />
      {(!care.stopped || care.stopped === 'optedOut') && <OptOut isStopped={care.stopped !== null} />}
    </>
  );
}

/** Stopping cancels what is due, and starting again does not bring it back, so one stray tap must not do it. */
function OptOut({ isStopped }: { isStopped: boolean }) {
  const messages = useRetriedCommand(setMyMessages);
  const [isAsking, setIsAsking] = useState(false);
  const change = () => void messages.run({ wanted: isStopped }).then((done) => done && setIsAsking(false));
  return (
    <>
      <Button
        variant="outlined"
        size="large"
        text={isStopped ? 'Start my plan again' : 'Stop my plan and its messages'}
        loading={isStopped && messages.isPending}
        onClick={isStopped ? change : () => setIsAsking(true)}
      />
      {isAsking && (
        <Callout intent="warning" role="alert" className="stack">
          <p>If you stop, you will get no reminders, and you cannot send us results. Please tell your care team.</p>
          <div className="field-pair">
            <Button size="large" text="Keep my plan" autoFocus onClick={() => setIsAsking(false)} />
            <Button size="large" intent="danger" text="Yes, stop it" loading={messages.isPending} onClick={change} />
          </div>
        </Callout>
      )}
      <Failure error={messages.error} />
    </>
  );
}
