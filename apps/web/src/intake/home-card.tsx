import { dataSources, listHeldMessages } from '#intake/contract';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { sentenceOf } from '../shared/home-card';
import { WaitingCard } from '../shared/live/waiting-card';

export function SourcesCard() {
  const held = useCall(listHeldMessages, {}).data?.total ?? 0;
  return (
    <WaitingCard
      title="Wards and feeds"
      to="/DataSources"
      list={dataSources}
      summarise={(rows) => {
        const stale = rows.filter(({ isStale }) => isStale).length;
        const text = sentenceOf(
          [stale, `${stale} of ${rows.length} out of date`],
          [held, `${plural(held, 'message')} could not be used`],
        );
        return { text, waiting: stale + held };
      }}
    />
  );
}
