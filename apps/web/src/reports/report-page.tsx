import type { ComponentType } from 'react';
import { REPORTS, getReport, type Report, type ReportName } from '#reports/contract';
import { useCall } from '../shared/api/use-call';
import { useDownload } from '../shared/api/use-download';
import { Loaded } from '../shared/states';
import { DrillPanel } from './drill-panel';
import { ExportButtons } from './export-buttons';
import { Comparison } from './extras/comparison';
import { Findings } from './extras/findings';
import { Peers } from './extras/peers';
import { PrescriberLinks } from './extras/prescriber-links';
import { PriceList } from './extras/price-list';
import { SurveillanceLayout } from './extras/surveillance-layout';
import { LaboratoryStandard } from './extras/laboratory-standard';
import { PublishAntibiogram } from './extras/publish-antibiogram';
import { Regimens } from './extras/regimens';
import { Scores } from './extras/scores';
import { TreatmentChooser } from './extras/treatment-chooser';
import { FilterBar } from './filter-bar';
import { QuarterPicker, useQuarter } from './quarter-picker';
import { ReportView } from './report-view';
import { useReport } from './use-report';
import { useScope } from './use-scope';

/** What can be done from a report, besides reading it. */
const EXTRAS: Partial<Record<ReportName, ComponentType<{ report: Report }>>> = {
  antibiogram: ({ report }) => (
    <>
      <LaboratoryStandard />
      <PublishAntibiogram report={report} />
    </>
  ),
  'empiric-cover': Regimens,
  appropriateness: Scores,
  'treatments-of-interest': TreatmentChooser,
  'use-by-prescriber': PrescriberLinks,
  'my-prescribing': Peers,
  'antimicrobial-cost': PriceList,
  comparison: Comparison,
  surveillance: SurveillanceLayout,
};

export function ReportPage({ name }: { name: ReportName }) {
  const { question } = REPORTS[name];
  const [{ scope: asked }, quarter] = [useScope(), useQuarter()];
  // Peers are shown only for whole quarters.
  const isByQuarter = name === 'my-prescribing';
  const scope = isByQuarter ? quarter : asked;
  const { call, latest, isUpdating } = useReport(useCall(getReport, { ...scope, name }));
  const download = useDownload(getReport);
  const Extra = EXTRAS[name];
  return (
    <>
      <div className="cluster spread">
        <p className="muted">{question}</p>
        <ExportButtons download={download} save={(format) => download.save({ ...scope, name, format })} />
      </div>
      {isByQuarter ? <QuarterPicker /> : <FilterBar report={latest} splits={name === 'antibiogram'} />}
      <Loaded call={call}>
        {(report) => (
          <ReportView report={report} isUpdating={isUpdating}>
            {Extra && <Extra report={report} />}
            <Findings name={name} report={report} />
          </ReportView>
        )}
      </Loaded>
      <DrillPanel />
    </>
  );
}
