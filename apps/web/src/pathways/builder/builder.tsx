import { useQuery } from '@tanstack/react-query';
import { ReactFlowProvider, useReactFlow } from '@xyflow/react';
import { useDeferredValue, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { unique, type OutputOf } from '#kernel';
import { listMedia } from '#media/contract';
import { getPathwayDraft, listPathwayDrugs, pathwayBoard, pathwayPresence, type CheckedDrug } from '#pathways/contract';
import { checkPathway, drugFinder, originOf } from '#pathways/domain';
import { send } from '../../shared/api/send';
import { useCall } from '../../shared/api/use-call';
import { useLiveList } from '../../shared/live/use-live-list';
import { useMe } from '../../shared/me';
import { usePresence } from '../../shared/presence';
import { Failed, Loading } from '../../shared/states';
import { useAddress } from '../../shared/use-address';
import { Deleted } from '../deleted';
import './builder.css';
import { BuildingContext, workKeyOf, type Building } from './building';
import { Canvas, PAGE_SIZE } from './canvas';
import { DraftSession } from './draft-session';
import { Side, type Tab } from './side';
import { Toolbar } from './toolbar';
import { Unsettled } from './unsettled';
import { useDoseFindings } from './use-dose-findings';

interface Props {
  draft: OutputOf<typeof getPathwayDraft>;
  drugs: CheckedDrug[];
  media: Building['media'];
}

function useWarningOnLeaving(hasUnsaved: boolean): void {
  useEffect(() => {
    if (!hasUnsaved) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasUnsaved]);
}

function Workbench({ draft, drugs, media }: Props) {
  const { id } = draft;
  const [me, address, flow] = [useMe(), useAddress(), useReactFlow()];
  const [session] = useState(() => new DraftSession(draft, workKeyOf(me.id, id)));
  const view = useSyncExternalStore(session.subscribe, () => session.view);
  const [selectedIds, setSelectedIds] = useState(() =>
    [address.get('page') ?? originOf(draft.pages)?._id ?? []].flat(),
  );
  const [widgetId, setWidgetId] = useState<string | null>(null);
  const [tab, setTab] = useState<Tab>('page');
  useWarningOnLeaving(!view.isSaved);

  const row = useLiveList(pathwayBoard).rows?.find((each) => each.id === id);
  useEffect(() => session.heard(row?.draftVersion ?? 0), [session, row?.draftVersion]);
  const others = usePresence(pathwayPresence, id, selectedIds[0] ?? null);

  // The checks follow typing, and never hold it up.
  const checked = useDeferredValue(view.content);
  const drugNamed = useMemo(() => drugFinder(drugs), [drugs]);
  const healthService = me.healthService.name;
  const ofDoses = useDoseFindings(checked);
  const findings = useMemo(
    () => [...checkPathway(checked, { healthService, drugNamed, media }), ...ofDoses],
    [checked, healthService, drugNamed, media, ofDoses],
  );

  function select(pageIds: string[]) {
    setSelectedIds(pageIds);
    address.set({ page: pageIds[0] ?? null }, { replace: true });
  }
  function show(pageId: string, widget: string | null = null) {
    const page = session.view.content.pages.find(({ _id }) => _id === pageId);
    if (page && !selectedIds.includes(pageId)) {
      const zoom = Math.max(flow.getZoom(), 0.6);
      void flow.setCenter(page.x + PAGE_SIZE.width / 2, page.y + PAGE_SIZE.height / 2, { zoom });
    }
    select([pageId]);
    setWidgetId(widget);
    setTab('page');
  }

  return (
    <BuildingContext
      value={{ session, view, content: view.content, findings, drugs, media, selectedIds, select, widgetId, show }}
    >
      <Toolbar id={id} row={row} others={unique(others.map(({ name }) => name))} onShowChecks={() => setTab('checks')}>
        <Unsettled
          isOpen={({ at }) =>
            at.pageId
              ? tab === 'page' && selectedIds.join() === at.pageId && (!at.widgetId || at.widgetId === widgetId)
              : tab === 'details'
          }
          onShow={({ at }) => (at.pageId ? show(at.pageId, at.widgetId) : setTab('details'))}
        />
      </Toolbar>
      <div className="builder">
        <Canvas others={others} />
        <Side id={id} row={row} tab={tab} onTab={setTab} />
      </div>
    </BuildingContext>
  );
}

export function Builder({ id }: { id: string }) {
  // Read once: from then on the session follows the edits.
  const draft = useQuery({
    queryKey: ['draft', id],
    queryFn: async () => (await send(getPathwayDraft, { id })).output,
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
  const [drugs, media] = [useCall(listPathwayDrugs, {}), useCall(listMedia, {})];
  if (draft.data?.deleted) return <Deleted id={id} onRestored={() => void draft.refetch()} />;
  if (draft.data && drugs.data && media.data) {
    return (
      <ReactFlowProvider>
        <Workbench draft={draft.data} drugs={drugs.data.drugs} media={media.data.media} />
      </ReactFlowProvider>
    );
  }
  const error = draft.error ?? drugs.error ?? media.error;
  return error ? <Failed error={error} retry={() => location.reload()} /> : <Loading />;
}
