import { Callout } from '@blueprintjs/core';
import { z } from 'zod';
import { customView, listDataSets, listSavedReports, runCustomReport, term, view as anyView } from '#reports/contract';
import type { AskedScope, DataSetInfo, SavedRow, View } from '#reports/contract';
import { misfitOf, periodOf } from '#reports/domain';
import { useCall } from '../../shared/api/use-call';
import { useDownload } from '../../shared/api/use-download';
import { Loaded } from '../../shared/states';
import { readJson } from '../../shared/storage';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';
import { DrillPanel } from '../drill-panel';
import { ExportButtons } from '../export-buttons';
import { FilterBar } from '../filter-bar';
import { ReportView } from '../report-view';
import { useReport } from '../use-report';
import { useScope } from '../use-scope';
import { SavedControls } from './saved-controls';
import { ViewEditor } from './view-editor';

const FIRST_VIEW: View = {
  title: 'Days of therapy by drug',
  dataSet: 'antimicrobialUse',
  chart: 'bars',
  measures: ['daysOfTherapy'],
  groupings: ['drug'],
  where: [],
};

/** A view that is still being put together may lack a measure, or a condition's groups. */
const draftView = anyView.extend({
  measures: z.array(term),
  where: z.array(z.object({ grouping: term, anyOf: z.array(z.string()) })),
});

/** What a report is called, on screen and in its exports, until it is saved. */
function titleOf({ dataSet, measures, groupings }: View, dataSets: DataSetInfo[]): string {
  const own = dataSets.find(({ id }) => id === dataSet);
  const measure = own?.measures.find(({ id }) => measures.length === 1 && id === measures[0]);
  const by = groupings.flatMap(
    (grouping) => own?.groupings.find(({ id }) => id === grouping)?.label.toLowerCase() ?? [],
  );
  return [measure?.label ?? own?.label ?? 'Report', ...(by.length > 0 ? ['by', by.join(' and ')] : [])]
    .join(' ')
    .slice(0, 100);
}

export function GeneratorPage() {
  const [vocabulary, saved] = [useCall(listDataSets, {}), useCall(listSavedReports, {})];
  return (
    <>
      <Loaded call={vocabulary}>
        {({ dataSets }) => (
          <Loaded call={saved}>{({ reports }) => <Generator dataSets={dataSets} reports={reports} />}</Loaded>
        )}
      </Loaded>
      <DrillPanel />
    </>
  );
}

function Generator({ dataSets, reports }: { dataSets: DataSetInfo[]; reports: SavedRow[] }) {
  const [address, { today }, { scope: given }] = [useAddress(), useTime(), useScope()];
  const saved = reports.find(({ id }) => id === address.get('saved'));
  const draft = readJson(address.get('view'), draftView) ?? saved?.view ?? FIRST_VIEW;
  // A saved report's period and filters hold until the first of them is changed.
  const scope: AskedScope =
    saved && Object.keys(given).length === 0 ? { ...saved.filters, ...periodOf(saved, today) } : given;

  const title = saved?.view.title ?? titleOf(draft, dataSets);
  const view = { ...draft, title, where: draft.where.filter(({ anyOf }) => anyOf.length > 0) };
  const fault = customView.safeParse(view).error?.issues[0]?.message ?? misfitOf(view);
  const { call, latest, isUpdating } = useReport(useCall(runCustomReport, { ...scope, view }, { enabled: !fault }));
  const download = useDownload(runCustomReport);

  /** From the address bar, which is ahead of `draft` when two changes come before the next render. */
  function edit(change: (latest: View) => View) {
    const changed = change(readJson(new URLSearchParams(location.search).get('view'), draftView) ?? draft);
    address.set({ view: JSON.stringify(changed), rows: null }, { replace: true });
  }

  return (
    <div className="generator">
      <div className="stack">
        <ViewEditor dataSets={dataSets} view={draft} onChange={edit} />
        <SavedControls
          key={saved?.id}
          reports={reports}
          saved={saved}
          view={view}
          previewed={fault || isUpdating ? undefined : call.data}
        />
      </div>
      <div className="stack">
        <FilterBar report={latest} inherited={scope} />
        {fault ? (
          <Callout intent="warning">{fault}</Callout>
        ) : (
          <>
            <ExportButtons download={download} save={(format) => download.save({ ...scope, view, format })} />
            <Loaded call={call}>{(report) => <ReportView report={report} isUpdating={isUpdating} />}</Loaded>
          </>
        )}
      </div>
    </div>
  );
}
