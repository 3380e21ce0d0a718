import { Callout } from '@blueprintjs/core';
import type { CSSProperties } from 'react';
import { Link } from 'react-router';
import { formatDoseRule, formatSchedule, unbroken, type DoseLine } from '#pathways/contract';
import {
  drugsOf,
  forKidneys,
  isWaitingForWeight,
  kidneyCaution,
  resistanceWarnings,
  whyWithheld,
  workDose,
} from '#pathways/domain';
import { BedsideAlerts } from '../../follow/bedside-alerts';
import { useFollowing, viewOf, type Bedside, type WidgetProps } from '../../follow/following';
import { Framed } from '../../follow/texts';
import { LocalCover } from './local-cover';
import { SHADES } from './shades';

/** The drug's page works its doses out from this consultation's corrections too. */
function pageOf(drug: string, { patient, progress }: Bedside): string {
  const whose = patient && { patient: patient.id, ...(progress && { corrections: `${patient.id} ${progress.key}` }) };
  return `/FormularySearch?${new URLSearchParams({ drug, ...whose }).toString()}`;
}

function Line({ line, isFirst }: { line: DoseLine; isFirst: boolean }) {
  const { bedside } = useFollowing();
  const dosed = bedside?.dosed ?? {};
  const { amount, note } = workDose(line, dosed);
  const [own, isWithheld] = [forKidneys(line, dosed), whyWithheld(line, dosed) !== null];
  const dose = amount ?? (isWaitingForWeight(line, dosed) ? formatDoseRule(own) : null);
  const isAdvising = bedside !== undefined && !bedside.withheld;
  const caution = isAdvising && kidneyCaution(line, dosed, bedside.renal.includes(line.drug));
  return (
    <div className="stack tight">
      {!isFirst && <strong className="muted">AND</strong>}
      <p className="dose-line">
        <strong>
          {bedside ? <Link to={pageOf(line.drug, bedside)}>{line.drug || 'Unnamed drug'}</Link> : line.drug}{' '}
          <span>{!bedside?.withheld && dose}</span>
        </strong>{' '}
        <span>{isWithheld ? 'withheld' : formatSchedule(own)}</span>
      </p>
      {isAdvising &&
        note &&
        (isWithheld ? (
          <Callout intent="danger" role="alert">
            {note}
          </Callout>
        ) : (
          <p>{line.isFirstDoseFull && own.dose !== line.dose ? <strong>{unbroken(note)}</strong> : unbroken(note)}</p>
        ))}
      {caution && (
        <Callout intent="warning" compact>
          {caution}
        </Callout>
      )}
      <BedsideAlerts drugs={[line.drug]} />
    </div>
  );
}

function Treatment({ widget }: WidgetProps<'Treatment'>) {
  const { doseOption, lines, source } = widget.treatmentSettings;
  const { withheld, isolates = [], indication } = useFollowing().bedside ?? {};
  return (
    <div style={{ '--shade': SHADES[doseOption]?.colour } as CSSProperties}>
      <Framed widget={widget} className="boxed treatment">
        {lines.map((line, index) => (
          <Line key={index} line={line} isFirst={index === 0} />
        ))}
        {resistanceWarnings(isolates, drugsOf(widget)).map((warning) => (
          <Callout key={warning} intent="danger" role="alert">
            {warning}
          </Callout>
        ))}
        {withheld && <Callout intent="danger">{withheld}</Callout>}
        {indication && <LocalCover indication={indication} drugs={drugsOf(widget)} />}
        {source && <small className="muted">Source: {source}</small>}
      </Framed>
    </div>
  );
}

export const view = viewOf('Treatment', Treatment);
