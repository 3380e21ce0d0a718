import { Button, Callout, HTMLSelect } from '@blueprintjs/core';
import { Suspense, lazy, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { unique } from '#kernel';
import {
  PATIENT_GROUPS,
  checkPathwayDrugs,
  type PathwayEdition,
  type PathwayPage,
  type Progress,
} from '#pathways/contract';
import { drugsOf, formatAudience, groupAt, linksOf, walk, widgetsIn, withoutDoses, type Dosed } from '#pathways/domain';
import { ageOn } from '../../calculators/chart-values';
import { alertsIn } from '../../calculators/drug-alerts';
import { WithPatient, type Chosen } from '../../calculators/with-patient';
import { useCall } from '../../shared/api/use-call';
import { useMe } from '../../shared/me';
import { useIsOffline } from '../../shared/offline/copy';
import { useDosesWithheld } from '../../shared/offline/withheld';
import { formatPatient } from '../../shared/patient/patient-banner';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';
import { Steps } from '../follow/follower';
import type { Bedside, Note } from '../follow/following';
import { useNumbered } from '../follow/use-numbered';
import { record } from './recorder';
import { Summary } from './summary';
import { useCalculations } from './use-calculations';
import { afterPaint, type FollowedRoute } from './use-route';

const Measures = lazy(async () => ({ default: (await import('./measures')).Measures }));

interface Props {
  edition: PathwayEdition;
  /** Undefined for a draft. */
  published?: { pathwayId: string; number: number };
  route: FollowedRoute;
}

const weightsUsed = (pages: readonly PathwayPage[]) =>
  widgetsIn(pages).flatMap((widget) =>
    widget.id === 'Treatment' ? widget.treatmentSettings.lines.flatMap(({ perKgOf }) => perKgOf ?? []) : [],
  );

/** The latest kidney function, which decides a dose only if the creatinine behind it is current. */
function clearanceOf({ chart, values }: Chosen): Dosed {
  const kidney = chart?.results.findLast(({ test }) => test === 'creatinine')?.kidney;
  const found = kidney?.clearanceMlMin ?? kidney?.egfr ?? undefined;
  // On dialysis, creatinine says nothing of clearance.
  if (values.haemodialysis) return { clearance: 0 };
  if (!values.creatinineUmolL) return {};
  return values.creatinineUmolL.isOld ? { oldClearance: found } : { clearance: found };
}

function unsuited(birthDate: string, today: string, { details }: PathwayEdition): string | undefined {
  const { days, years } = ageOn(today, birthDate);
  const group = groupAt(days, years);
  if (details.audience.includes(group)) return undefined;
  return `Doses are withheld. This patient's age group is ${PATIENT_GROUPS[group]}, and the pathway is for: ${formatAudience(details)}.`;
}

function WardChoice() {
  const address = useAddress();
  const ward = address.get('ward');
  const wards = unique(useMe().healthService.sites.flatMap((site) => site.wards.map(({ name }) => name)));
  if (wards.length === 0) return null;
  return (
    <div className="no-print">
      <HTMLSelect
        aria-label="Ward"
        value={wards.find((name) => name.toLowerCase() === ward?.toLowerCase()) ?? ''}
        options={[{ value: '', label: 'Ward (optional)' }, ...wards]}
        onChange={({ target }) => address.set({ ward: target.value }, { replace: true })}
      />
    </div>
  );
}

function AtBedside({ edition, published, route, chosen }: Props & { chosen: Chosen }) {
  const [userId, ward] = [useMe().id, useAddress().get('ward')?.slice(0, 100)];
  const [measured, setMeasured] = useState<Dosed>({});
  const [notes, setNotes] = useState<Note[]>([]);
  const patient = chosen.chart?.patient;
  const [number, setNumber] = useState('');
  const named = useNumbered(patient ? '' : number) ?? undefined;
  const checked = patient ?? named;
  const { today } = useTime();
  const wrongAge = checked?.birthDate ? unsuited(checked.birthDate, today, edition) : undefined;
  const { pages } = useMemo(() => (wrongAge ? withoutDoses(edition) : edition), [edition, wrongAge]);
  const steps = walk(pages, route.optionIds);
  const page = steps.at(-1)?.page;
  const isEnd = page !== undefined && linksOf(page).length === 0;

  const [drugs, anywhere] = useMemo(
    () => [unique(widgetsIn(edition.pages).flatMap(drugsOf)).filter(Boolean), weightsUsed(edition.pages)],
    [edition.pages],
  );
  const needsCheck = checked !== undefined && drugs.length > 0;
  const check = useCall(checkPathwayDrugs, { patientId: checked?.id ?? '', drugs }, { enabled: needsCheck });
  const progress: Progress | undefined = published && {
    ...published,
    key: route.key,
    optionIds: route.optionIds,
    patientId: patient?.id,
    ward,
  };
  const bedside: Bedside = {
    ...{
      patient,
      progress,
      charted: chosen.values,
      alerts: check.data ? alertsIn(check.data) : [],
      renal: check.data?.renal ?? [],
    },
    named: named && { patient: named, wrongAge },
    onNumber: setNumber,
    drugsOnRoute: widgetsIn(steps.map((step) => step.page)).flatMap(drugsOf),
    dosed: { ...measured, ...clearanceOf(chosen) },
    withheld: useDosesWithheld() ?? wrongAge,
    ...useCalculations(route.optionIds),
    notes,
    note: (widgetId, words) => setNotes((earlier) => [...earlier, { widgetId, words }]),
  };

  // Only opening a pathway is no consultation, unless its first page is all there is.
  const hasBegun = useRef(false);
  const noteProgress = useEffectEvent(() => {
    hasBegun.current ||= route.optionIds.length > 0 || isEnd;
    if (progress && hasBegun.current) afterPaint(() => record(userId, progress));
  });
  const answers = route.optionIds.join();
  useEffect(() => noteProgress(), [answers]);

  const here = weightsUsed(page ? [page] : []);
  return (
    <>
      {!patient && steps.length === 1 && <WardChoice />}
      {named && <p>Allergies and age are checked for {formatPatient(named)}, whose number you entered.</p>}
      {wrongAge && <Callout intent="danger">{wrongAge}</Callout>}
      {needsCheck && !check.data && check.error && (
        <Callout intent="danger">
          The drugs could not be checked against this patient&apos;s allergies and medicines. Check them yourself.
        </Callout>
      )}
      <Steps steps={steps} onRoute={route.onRoute} media={edition.media} bedside={bedside}>
        {anywhere.length > 0 && (
          <div hidden={here.length === 0}>
            <Suspense>
              <Measures charted={chosen.values} needsIdeal={anywhere.includes('ideal')} onChange={setMeasured} />
            </Suspense>
          </div>
        )}
      </Steps>
      {(isEnd || page?.conclusion === true || notes.length > 0 || Boolean(bedside.calculations?.length)) && (
        <Summary title={edition.details.title} number={published?.number} {...{ steps, bedside }} />
      )}
      {steps.length > 1 && (
        <div className="no-print">
          <Button text="Start again" onClick={route.restart} />
        </div>
      )}
    </>
  );
}

/** A pathway with an optional patient. Another patient, or starting again, carries nothing over. */
export function Consultation(props: Props) {
  const { edition, route } = props;
  const [address, isOffline] = [useAddress(), useIsOffline()];
  const bedside = (chosen: Chosen) => <AtBedside key={route.key} {...props} chosen={chosen} />;
  return (
    <>
      <div className="cluster spread">
        <h2>{edition.details.title}</h2>
        <span className="muted">{formatAudience(edition.details)}</span>
      </div>
      {isOffline && address.get('patient') && (
        <p>A chart needs a connection. Go on with no patient if it does not show.</p>
      )}
      <WithPatient offersChoice={route.optionIds.length === 0}>{bedside}</WithPatient>
    </>
  );
}
