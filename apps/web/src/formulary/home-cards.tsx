import { listMonographs } from '#formulary/contract';
import { LIKELY, listUnknownDrugTexts, listUnreadLaboratoryTexts } from '#intake/contract';
import { plural } from '#kernel';
import { AskingCard, sentenceOf } from '../shared/home-card';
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
        return {
          text: sentenceOf([drafts, `${plural(drafts, 'draft')} to sign off`], [due, `${due} due for review`]),
          waiting: drafts + due,
        };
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
        const likely = texts.filter(({ likeness }) => likeness >= LIKELY).length;
        return {
          text: sentenceOf(
            [total, `${plural(total, 'text')} to review`],
            [likely, `${likely} like a drug of interest`],
          ),
          waiting: total,
        };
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
        text: `${plural(total, 'text')} to review.`,
        waiting: total,
      })}
    />
  );
}
