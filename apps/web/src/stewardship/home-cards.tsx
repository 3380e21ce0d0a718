import { plural } from '#kernel';
import { URGENT_WEIGHT, approvalList, interventionLists, listOf, myAdvice, myApprovals } from '#stewardship/contract';
import type { InterventionRow, ListRow, ProgrammeClass } from '#stewardship/contract';
import { isInForce, waitsForTeam } from '#stewardship/domain';
import { WaitingCard } from '../shared/live/waiting-card';
import { useTime } from '../shared/time';
import { PAGES } from './pages';

function awaiting(rows: InterventionRow[]) {
  const waiting = rows.filter(({ result, inError }) => !result && !inError).length;
  return { text: `${waiting} awaiting an outcome.`, waiting };
}

function toSee(rows: ListRow[]) {
  const unseen = rows.filter(({ standing }) => standing === 'toSee');
  const urgent = unseen.filter(({ flags }) => flags.some(({ weight }) => weight >= URGENT_WEIGHT)).length;
  return { text: `${plural(unseen.length, 'patient')} to see, ${urgent} urgently.`, waiting: unseen.length, urgent };
}

export function ProgrammeCards({ drugClass }: { drugClass: ProgrammeClass }) {
  const { name, title, paths } = PAGES[drugClass];
  return (
    <>
      <WaitingCard title={title} to={paths.main} list={listOf(drugClass, 'main').live} summarise={toSee} />
      <WaitingCard
        title={`${name} interventions`}
        to={paths.interventions}
        list={interventionLists[drugClass]}
        summarise={awaiting}
      />
    </>
  );
}

export function ApprovalsCard() {
  return (
    <WaitingCard
      title="Approvals to decide"
      to="/Approvals"
      list={approvalList}
      summarise={(rows) => {
        const waiting = rows.filter(waitsForTeam).length;
        return { text: `${plural(waiting, 'code')} waiting for the team.`, waiting };
      }}
    />
  );
}

export function MyCodesCard() {
  const { now } = useTime();
  return (
    <WaitingCard
      title="My approval codes"
      to="/ApprovalCodes"
      list={myApprovals}
      summarise={(rows) => ({
        text: `${rows.filter((row) => isInForce(row, now)).length} in force, ${rows.filter(waitsForTeam).length} waiting for the team.`,
      })}
    />
  );
}

export function AdviceCard() {
  return <WaitingCard title="Advice for me" to="/MyAdvice" list={myAdvice} summarise={awaiting} />;
}
