import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { useOutletContext } from 'react-router';
import { setMyMessages, type MyCare } from '#care-plans/contract';
import { useRetriedCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { PointActions, TeamPhone } from './point-actions';
import { PointCard, groupsOf } from './point-card';

export function MyCarePage() {
  const care = useOutletContext<MyCare>();
  const messages = useRetriedCommand(setMyMessages);
  // A card that has just been answered stays where it is, with its advice, and does not move down to "Done".
  const [touched, setTouched] = useState<Record<string, string>>({});
  const groups = groupsOf(care, touched);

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
      {!care.stopped && !care.points.some(({ status }) => status === 'due' || status === 'late') && (
        <p>You have nothing left to do right now.</p>
      )}
      {groups.map(({ title, items }) => (
        <section key={title} className="stack" aria-label={title}>
          <h2>{title}</h2>
          {items.map((item) => (
            <PointCard key={item.point.id} item={item} timeZone={care.timeZone}>
              <PointActions
                item={item}
                teamPhone={care.teamPhone}
                onAnswer={() => setTouched({ ...touched, [item.point.id]: title })}
              />
            </PointCard>
          ))}
        </section>
      ))}
      <TeamPhone number={care.teamPhone} />
      <Failure error={messages.error} />
      {(!care.stopped || care.stopped === 'optedOut') && (
        <Button
          variant="outlined"
          size="large"
          text={care.stopped ? 'Start my plan again' : 'Stop my plan and its messages'}
          loading={messages.isPending}
          onClick={() => void messages.run({ wanted: care.stopped !== null })}
        />
      )}
    </>
  );
}
