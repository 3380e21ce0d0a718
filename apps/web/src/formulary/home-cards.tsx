import { listMonographs } from '#formulary/contract';
import { LIKELY, listUnknownDrugTexts, listUnreadLaboratoryTexts } from '#intake/contract';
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

export function UnknownDrugsCard() {
  return (
    <AskingCard
      title="Unknown drug texts"
      to="/DrugReview"
      call={listUnknownDrugTexts}
      summarise={({ total, texts }) => {
        if (total === 0) return { text: 'Nothing to review.' };
        const likely = texts.filter(({ likeness }) => likeness >= LIKELY).length;
        return { text: `${plural(total, 'text')} to review, ${likely} like a drug of interest.`, waiting: likely };
      }}
    />
  );
}

export function UnreadLaboratoryTextsCard() {
  return (
    <AskingCard
      title="Unread laboratory texts"
      to="/LaboratoryReview"
      call={listUnreadLaboratoryTexts}
      summarise={({ total }) => ({
        text: total === 0 ? 'Nothing to review.' : `${plural(total, 'text')} to review.`,
        waiting: total,
      })}
    />
  );
}
