import { plural } from '#kernel';
import {
  REASONS,
  URGENT_WEIGHT,
  approvalList,
  interventionLists,
  listOf,
  myAdvice,
  myApprovals,
} from '#stewardship/contract';
import type { ApprovalRow, InterventionRow, ListRow, ProgrammeClass } from '#stewardship/contract';
import { findingAndSource, waitsForTeam } from '#stewardship/domain';
import { gravest, sentenceOf } from '../shared/home-card';
import { WaitingCard } from '../shared/live/waiting-card';
import { PAGES } from './pages';

const isOpen = ({ result, inError }: InterventionRow) => !result && !inError;

function awaiting(rows: InterventionRow[], title = 'Interventions') {
  const waiting = rows.filter(isOpen).length;
  const times = rows.flatMap(({ recordedAt, inError }) => (inError ? [] : recordedAt));
  return { text: `${waiting} awaiting an outcome.`, waiting, week: { title, times } };
}

function toSee(rows: ListRow[], path: string) {
  const unseen = rows.filter(({ standing }) => standing === 'toSee').sort((a, b) => b.rank - a.rank);
  const [waiting, urgent] = [
    unseen.length,
    unseen.filter(({ flags }) => flags.some(({ weight }) => weight >= URGENT_WEIGHT)).length,
  ];
  const next = unseen.flatMap(({ id, patient, flags: [flag] }) =>
    flag
      ? {
          to: `${path}?row=${id}`,
          patient,
          title: flag.title,
          weight: flag.weight,
          detail: findingAndSource(flag).finding.split(/(?<=\w\w)\. (?=[A-Z])/)[0] ?? '',
        }
      : [],
  );
  const text = sentenceOf([waiting, `${plural(waiting, 'patient')} to see`], [urgent, `${urgent} urgently`]);
  return { text, waiting, urgent, next: gravest(next) };
}

export function ProgrammeCards({ drugClass }: { drugClass: ProgrammeClass }) {
  const { name, title, paths } = PAGES[drugClass];
  return (
    <>
      <WaitingCard
        title={title}
        to={paths.main}
        list={listOf(drugClass, 'main').live}
        summarise={(rows) => toSee(rows, paths.main)}
      />
      <WaitingCard
        title={`${name} interventions`}
        to={paths.interventions}
        list={interventionLists[drugClass]}
        summarise={awaiting}
      />
    </>
  );
}

function forTheTeam(rows: ApprovalRow[]) {
  const waiting = rows.filter(waitsForTeam).length;
  return { text: `${plural(waiting, 'code')} waiting for the team.`, waiting };
}

export const ApprovalsCard = () => (
  <WaitingCard title="Approvals to decide" to="/Approvals" list={approvalList} summarise={forTheTeam} />
);

export const MyCodesCard = () => (
  <WaitingCard title="My approval codes" to="/ApprovalCodes" list={myApprovals} summarise={forTheTeam} />
);

function toAnswer(rows: InterventionRow[]) {
  const next = rows.filter(isOpen).map(({ id, patient, reason, drug, evidence, note, recordedBy }) => ({
    to: `/MyAdvice?row=${id}`,
    patient,
    title: REASONS[reason],
    weight: 70,
    detail: [drug, `${recordedBy.name}: ${note ?? evidence ?? 'see the advice'}`].filter(Boolean).join('. '),
  }));
  return { ...awaiting(rows, 'Advice for me'), next: gravest(next) };
}

export const AdviceCard = () => (
  <WaitingCard title="Advice for me" to="/MyAdvice" list={myAdvice} summarise={toAnswer} />
);
