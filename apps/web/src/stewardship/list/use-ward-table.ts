import type { Flag, ListRow, ProgrammeClass } from '#stewardship/contract';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';
import { briefColumnsFor } from './brief-columns';
import { columnsFor, isPinned } from './columns';
import { countsOf, facetsFor } from './facets';
import './list.css';
import { useSentences } from './use-sentences';

/** How a ward list is laid out, whether it is live or replayed. */
export function useWardTable(
  drugClass: ProgrammeClass,
  viewersOf: (id: string) => string = () => '',
  isNew: (row: ListRow) => boolean = () => false,
) {
  const [time, address, sentences] = [useTime(), useAddress(), useSentences()];
  const leads = (flag: Flag) =>
    flag.title === address.get('flag') || countsOf(flag).includes(address.get('concern') ?? '');
  return {
    noun: 'patient',
    columns: columnsFor(drugClass, time, viewersOf),
    briefColumns: sentences.isFull ? undefined : briefColumnsFor({ drugClass, time, viewersOf, isNew, leads }),
    facets: facetsFor(isNew),
    defaultSort: drugClass === 'general' ? 'ward' : 'priority',
    isPinned,
    tools: sentences.button,
  };
}
