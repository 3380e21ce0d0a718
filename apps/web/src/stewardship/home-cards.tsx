import type { DrugClass } from '#formulary/contract';
import { plural } from '#kernel';
import { interventionLists, wardLists } from '#stewardship/contract';
import { WaitingCard } from '../shared/live/waiting-card';
import { PAGES, pathsOf } from './pages';

export function ProgrammeCards({ drugClass }: { drugClass: DrugClass }) {
  const { name } = PAGES[drugClass];
  const paths = pathsOf(drugClass);
  return (
    <>
      <WaitingCard
        title={`${name} list`}
        to={paths.main}
        list={wardLists[drugClass].main.live}
        summarise={(rows) =>
          `${plural(rows.length, 'patient')}, ${rows.filter((row) => row.interventions.length === 0).length} with no intervention.`
        }
      />
      <WaitingCard
        title={`${name} interventions`}
        to={paths.interventions}
        list={interventionLists[drugClass]}
        summarise={(rows) => `${rows.filter(({ result }) => !result).length} awaiting an outcome.`}
      />
    </>
  );
}
