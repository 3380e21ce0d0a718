import { Button } from '@blueprintjs/core';
import { ClipboardIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { unique } from '#kernel';
import { plainTextOf } from '#kernel/rich-text';
import { formatSchedule } from '#pathways/contract';
import {
  drugsOf,
  formatRoute,
  formatWorked,
  kidneyCaution,
  resistanceWarnings,
  routeOf,
  widgetsIn,
  type Step,
} from '#pathways/domain';
import { useMe } from '../../shared/me';
import { formatAllergies, formatPatient } from '../../shared/patient/patient-banner';
import { useTime } from '../../shared/time';
import { toast } from '../../shared/toast';
import type { Bedside } from '../follow/following';
import type { PatientContext } from './patient-context';

interface Props {
  title: string;
  /** Undefined for a draft. */
  number: number | undefined;
  steps: readonly Step[];
  bedside: Bedside;
  context: PatientContext;
  calculations?: readonly { words: string; isDose: boolean }[];
}

export function Summary({ title, number, steps, bedside, context, calculations = [] }: Props) {
  const { patient = bedside.named?.patient, dosed, withheld, alerts, renal, notes, isolates = [] } = bedside;
  const [me, time] = [useMe(), useTime()];
  const widgets = widgetsIn([...new Set(steps.map(({ page }) => page))]);
  const treatments = widgets.flatMap((widget) => {
    if (widget.id !== 'Treatment') return [];
    const lines = widget.treatmentSettings.lines.map((line) =>
      withheld ? `${line.drug} ${formatSchedule(line)} (dose withheld)` : formatWorked(line, dosed),
    );
    const clashes = alerts.filter(({ drug }) => drugsOf(widget).includes(drug));
    const cautions = widget.treatmentSettings.lines.flatMap((line) => {
      const caution = !withheld && kidneyCaution(line, dosed, renal.includes(line.drug));
      return caution ? `${line.drug}: ${caution}` : [];
    });
    return [
      // Its own words say when it applies, and so tell one alternative from another.
      ...[
        plainTextOf(widget.text),
        `${withheld ? 'Reached' : 'Advised'}: ${lines.join(' AND ')}`,
        plainTextOf(widget.secondaryText),
      ].filter(Boolean),
      ...cautions,
      ...resistanceWarnings(isolates, drugsOf(widget)),
      ...clashes.map(({ title, evidence }) => `${title.toUpperCase()}: ${evidence}`),
    ];
  });
  const text = [
    `${title}, ${number ? `version ${number}` : 'DRAFT, not for the record'}`,
    `Followed by ${time.signed(me, time.now)}`,
    ...(patient
      ? [
          `Patient: ${formatPatient(patient)}`,
          `${patient.allergies?.length ? 'Allergies: ' : ''}${formatAllergies(patient)}`,
        ]
      : []),
    ...context.corrected.map(
      ({ words, at, was }) => `${words}, entered ${time.at(at)}${was === undefined ? '' : ` (the chart has ${was})`}`,
    ),
    ...formatRoute(routeOf(steps)).map((visit) => `- ${visit}`),
    ...treatments,
    ...calculations.flatMap(({ words, isDose }) => (withheld && isDose ? [] : words)),
    ...(withheld && (treatments.length > 0 || calculations.some(({ isDose }) => isDose)) ? [withheld] : []),
    // A code or a referral is not undone by stepping back.
    ...unique(
      notes.map(({ widgetId, words }) =>
        widgets.some(({ _id }) => _id === widgetId) ? words : `Before an answer was changed: ${words}`,
      ),
    ),
  ].join('\n');
  const copying = useMutation({
    mutationFn: () => navigator.clipboard.writeText(text),
    onSuccess: () => toast('Copied.'),
  });

  return (
    <section className="card stack" aria-label="Summary">
      <div className="cluster spread">
        <h3>Summary for the record</h3>
        <Button className="no-print" icon={<ClipboardIcon />} text="Copy" onClick={() => copying.mutate()} />
      </div>
      {copying.isError && <p role="alert">This browser would not copy it. Select the text, and copy it yourself.</p>}
      <pre className="as-typed">{text}</pre>
    </section>
  );
}
