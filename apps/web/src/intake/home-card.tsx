import { dataSources, listHeldMessages } from '#intake/contract';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { WaitingCard } from '../shared/live/waiting-card';

export function SourcesCard() {
  const held = useCall(listHeldMessages, {}).data?.total ?? 0;
  const unused = held ? ` ${plural(held, 'message')} could not be used.` : '';
  return (
    <WaitingCard
      title="Wards and feeds"
      to="/DataSources"
      list={dataSources}
      summarise={(rows) => {
        const stale = rows.filter(({ isStale }) => isStale).length;
        const sources = rows.length === 0 ? 'No data has arrived yet.' : `${stale} of ${rows.length} out of date.`;
        return { text: sources + unused, waiting: stale + held };
      }}
    />
  );
}
