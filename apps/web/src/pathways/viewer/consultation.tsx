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
import { drugsOf, formatAudience, groupAt, linksOf, walk, widgetsIn, type Dosed } from '#pathways/domain';
import { WithPatient, type Chosen } from '../../calculators/with-patient';
import { useCall } from '../../shared/api/use-call';
import { useMe } from '../../shared/me';
import { useIsOffline } from '../../shared/offline/copy';
import { useDosesWithheld } from '../../shared/offline/withheld';
import { useAddress } from '../../shared/use-address';
import { Steps } from '../follow/follower';
import type { Bedside } from '../follow/following';
import { record } from './recorder';
import { Summary, type Note } from './summary';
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

/** The latest kidney function, if the creatinine behind it is current. */
function clearanceOf({ chart, values }: Chosen): number | undefined {
  if (values.creatinineUmolL?.isOld !== false) return undefined;
  const kidney = chart?.results.findLast(({ test }) => test === 'creatinine')?.kidney;
  return kidney?.clearanceMlMin ?? kidney?.egfr ?? undefined;
}

function unsuited({ values: { ageDays, ageYears } }: Chosen, { details }: PathwayEdition): string | undefined {
  const group = ageDays && ageYears && groupAt(Number(ageDays.value), Number(ageYears.value));
  if (!group || details.audience.includes(group)) return undefined;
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
  const steps = walk(edition.pages, route.optionIds);
  const page = steps.at(-1)?.page;
  const isEnd = page !== undefined && linksOf(page).length === 0;

  const [drugs, anywhere] = useMemo(
    () => [unique(widgetsIn(edition.pages).flatMap(drugsOf)).filter(Boolean), weightsUsed(edition.pages)],
    [edition.pages],
  );
  const needsCheck = patient !== undefined && drugs.length > 0;
  const check = useCall(checkPathwayDrugs, { patientId: patient?.id ?? '', drugs }, { enabled: needsCheck });
  const wrongAge = unsuited(chosen, edition);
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
      allergies: check.data?.allergies ?? [],
      renal: check.data?.renal ?? [],
    },
    dosed: { ...measured, clearance: clearanceOf(chosen) },
    withheld: useDosesWithheld() ?? wrongAge,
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
      {wrongAge && <Callout intent="danger">{wrongAge}</Callout>}
      {needsCheck && !check.data && check.error && (
        <Callout intent="danger">
          The drugs could not be checked against this patient&apos;s allergies. Check them yourself.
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
      {(isEnd || page?.conclusion === true || notes.length > 0) && (
        <Summary title={edition.details.title} number={published?.number} {...{ steps, bedside, notes }} />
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
