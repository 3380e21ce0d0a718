import { Callout } from '@blueprintjs/core';
import { z } from 'zod';
import { customView, listDataSets, listSavedReports, runCustomReport, term, view as anyView } from '#reports/contract';
import type { AskedScope, DataSetInfo, SavedRow, View } from '#reports/contract';
import { lastDays, misfitOf } from '#reports/domain';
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
  ...{ title: 'Preview', dataSet: 'antimicrobialUse', chart: 'bars' },
  ...{ measures: ['daysOfTherapy'], groupings: ['drug'], where: [] },
};

/** A view that is still being put together may lack a measure, or a condition's groups. */
const draftView = anyView.extend({
  measures: z.array(term),
  where: z.array(z.object({ grouping: term, anyOf: z.array(z.string()) })),
});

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
    saved && Object.keys(given).length === 0 ? { ...saved.filters, ...lastDays(saved.days, today) } : given;

  const view = { ...draft, where: draft.where.filter(({ anyOf }) => anyOf.length > 0) };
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
          {...{ reports, saved, view }}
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
