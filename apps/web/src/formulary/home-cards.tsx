import { listMonographs } from '#formulary/contract';
import { plural } from '#kernel';
import { AskingCard } from '../shared/home-card';
import { useTime } from '../shared/time';

export function MonographsCard() {
  const { today } = useTime();
  return (
    <AskingCard
      title="Drug monographs"
      to="/DrugInfoBuilder"
      call={listMonographs}
      summarise={({ monographs }) => {
        const drafts = monographs.filter(({ hasDraft }) => hasDraft).length;
        const due = monographs.filter(({ reviewDue }) => reviewDue && reviewDue <= today).length;
        return { text: `${plural(drafts, 'draft')} to sign off, ${due} due for review.`, waiting: drafts + due };
      }}
    />
  );
}
