import { dataSources, listHeldMessages } from '#intake/contract';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { WaitingCard } from '../shared/live/waiting-card';

export function SourcesCard() {
  const held = useCall(listHeldMessages, {}).data?.total;
  const waiting = held ? ` ${plural(held, 'message')} could not be used.` : '';
  return (
    <WaitingCard
      title="Wards and feeds"
      to="/DataSources"
      list={dataSources}
      summarise={(rows) => `${rows.filter(({ isStale }) => isStale).length} of ${rows.length} out of date.${waiting}`}
    />
  );
}
