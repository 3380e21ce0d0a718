import { Callout } from '@blueprintjs/core';
import { itemOf, listMedia } from '#media/contract';
import { STATUSES, getPathwayDraft, pathwayBoard } from '#pathways/contract';
import { useCall } from '../../shared/api/use-call';
import { useLiveList } from '../../shared/live/use-live-list';
import { Loaded } from '../../shared/states';
import { useAddress } from '../../shared/use-address';
import { Consultation } from './consultation';
import { Shelf, ShelfRow } from './shelf';
import { useRoute } from './use-route';

export function DraftList() {
  const { rows = [] } = useLiveList(pathwayBoard);
  return (
    <Shelf title="Drafts, for testing">
      {rows
        .filter(({ status }) => status !== 'published' && status !== 'retired')
        .map(({ id, details, status }) => (
          <ShelfRow
            key={id}
            to={`/UserView?pathway=${id}&draft=1`}
            title={`Draft: ${details.title}`}
            about={STATUSES[status]}
          />
        ))}
    </Shelf>
  );
}

/** A draft as a prescriber would meet it. Nothing is recorded, issued or sent. */
export function DraftTrial() {
  const id = useAddress().get('pathway') ?? '';
  const media = useCall(listMedia, {}).data?.media.map(itemOf) ?? [];
  const route = useRoute(0);
  return (
    <Loaded call={useCall(getPathwayDraft, { id })}>
      {({ details, pages }) => (
        <div className="stack narrow">
          <Callout intent="danger">
            <strong>A draft, not for use on patients.</strong> It issues no codes and sends nothing.
          </Callout>
          <Consultation edition={{ details, pages, media }} route={route} />
        </div>
      )}
    </Loaded>
  );
}
