import { reviewQueue } from '#pathways/contract';
import { sentenceOf } from '../../shared/home-card';
import { WaitingCard } from '../../shared/live/waiting-card';
import { useTime } from '../../shared/time';
import { isDue } from '../standing';

export function ReviewCard() {
  const { today } = useTime();
  return (
    <WaitingCard
      title="Pathways and toolkits"
      to="/PathwaysForReview"
      list={reviewQueue}
      summarise={(rows) => {
        const waiting = rows.filter(({ status }) => status === 'inReview' || status === 'approved').length;
        const due = rows.filter((row) => isDue(row, today)).length;
        return {
          text: sentenceOf([waiting, `${waiting} waiting to be published`], [due, `${due} due for review`]),
          waiting: waiting + due,
        };
      }}
    />
  );
}
