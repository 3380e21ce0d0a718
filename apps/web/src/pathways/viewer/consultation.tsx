import { Button, Callout, HTMLSelect } from '@blueprintjs/core';
import { Suspense, lazy, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { unique } from '#kernel';
import { PATIENT_GROUPS, checkPathwayDrugs, type PathwayEdition, type Progress } from '#pathways/contract';
import {
  drugsOf,
  factsOf,
  formatAudience,
  groupAt,
  linksOf,
  walk,
  widgetsIn,
  withChartAnswers,
  withoutDoses,
} from '#pathways/domain';
import { ageOn } from '../../calculators/chart-values';
import { alertsIn } from '../../calculators/drug-alerts';
import { PatientValues } from '../../calculators/shared-values';
import { WithPatient, type Chosen } from '../../calculators/with-patient';
import { useCall } from '../../shared/api/use-call';
import { useMe } from '../../shared/me';
import { useIsOffline } from '../../shared/offline/copy';
import { useDosesWithheld } from '../../shared/offline/withheld';
import { formatPatient } from '../../shared/patient/patient-banner';
import { Loading } from '../../shared/states';
import { useTime } from '../../shared/time';
import { useAddress } from '../../shared/use-address';
import { Steps } from '../follow/follower';
import type { Bedside } from '../follow/following';
import { useNumbered } from '../follow/use-numbered';
import { patientContext } from './patient-context';
import { record } from './recorder';
import { Summary } from './summary';
import { useEntries } from './use-entries';
import { afterPaint, type FollowedRoute } from './use-route';
import { WorkedFrom } from './worked-from';

const SummaryWithResults = lazy(async () => ({ default: (await import('./summary-with-results')).SummaryWithResults }));

interface Props {
  edition: PathwayEdition;
  /** Undefined for a draft. */
  published?: { pathwayId: string; number: number };
  route: FollowedRoute;
  /** Why this version may give no dose. */
  withdrawn?: string;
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

function AtBedside({ edition, published, route, withdrawn, chosen }: Props & { chosen: Chosen }) {
  const [userId, ward] = [useMe().id, useAddress().get('ward')?.slice(0, 100)];
  const patient = chosen.chart?.patient;
  const entries = useEntries(`${userId} ${route.key}`);
  const named = useNumbered(patient ? '' : entries.patientNumber.trim()) ?? undefined;
  const checked = patient ?? named;
  const context = patientContext(chosen.values, entries.corrections);

  const drugs = useMemo(() => unique(widgetsIn(edition.pages).flatMap(drugsOf)).filter(Boolean), [edition.pages]);
  const check = useCall(checkPathwayDrugs, { patientId: checked?.id ?? '', drugs }, { enabled: checked !== undefined });
  const { today } = useTime();
  const wrongAge = checked?.birthDate ? unsuited(checked.birthDate, today, edition) : undefined;
  const barred = withdrawn ?? wrongAge;
  const { pages } = useMemo(() => (barred ? withoutDoses(edition) : edition), [edition, barred]);

  // Only the chart answers, so that a page never moves on while a value is being typed.
  const facts = patient ? [...factsOf(patientContext(chosen.values, {}).known), ...(check.data?.facts ?? [])] : [];
  const corrected = [...factsOf(context.known), ...(check.data?.facts ?? [])];
  const agreed = facts.filter((fact) => corrected.includes(fact));
  const optionIds = route.isBack ? route.optionIds : withChartAnswers(pages, route.optionIds, facts);
  const isOffline = useIsOffline();
  const isWaiting = patient !== undefined && !check.data && !check.error && !isOffline;
  const steps = walk(pages, optionIds);
  const page = steps.at(-1)?.page;
  const isEnd = page !== undefined && linksOf(page).length === 0;

  const progress: Progress | undefined = published && {
    ...published,
    key: route.key,
    optionIds,
    patientId: patient?.id,
    ward,
  };
  const bedside: Bedside = {
    patient,
    progress,
    charted: chosen.values,
    dosed: context.known,
    facts: agreed,
    ...entries.at(isWaiting ? undefined : optionIds),
    ...(check.data
      ? { alerts: alertsIn(check.data), renal: check.data.renal, isolates: check.data.isolates }
      : { alerts: [], renal: [] }),
    indication: isOffline ? undefined : edition.details.title,
    named: named && { patient: named, wrongAge },
    drugsOnRoute: widgetsIn(steps.map((step) => step.page)).flatMap(drugsOf),
    withheld: useDosesWithheld() ?? barred,
  };

  // Only opening a pathway is no consultation, unless that reaches its end.
  const hasBegun = useRef(false);
  const noteProgress = useEffectEvent(() => {
    hasBegun.current ||= route.optionIds.length > 0 || isEnd;
    if (progress && hasBegun.current) afterPaint(() => record(userId, progress));
  });
  const answers = optionIds.join();
  useEffect(() => {
    if (!isWaiting) noteProgress();
  }, [answers, isWaiting]);

  if (isWaiting) return <Loading />;
  const hasResults = Object.values(bedside.sheets ?? {}).some((sheet) => sheet?.isInSummary);
  const outdated = steps.find(
    ({ chosen: answer }) => answer?.when && facts.includes(answer.when) && !agreed.includes(answer.when),
  );
  const Written = hasResults ? SummaryWithResults : Summary;
  return (
    <PatientValues value={{ values: context.values, set: entries.correct }}>
      {!patient && steps.length === 1 && <WardChoice />}
      {named && <p>Allergies and age are checked for {formatPatient(named)}, whose number you entered.</p>}
      {wrongAge && <Callout intent="danger">{wrongAge}</Callout>}
      {checked && drugs.length > 0 && !check.data && (check.error ?? isOffline) && (
        <Callout intent="danger">
          The drugs could not be checked against this patient&apos;s allergies and medicines. Check them yourself.
        </Callout>
      )}
      {outdated && (
        <Callout intent="danger" role="alert">
          After your correction, the answer &ldquo;{outdated.chosen?.text}&rdquo; may no longer be true. Check it.
        </Callout>
      )}
      <Steps steps={steps} onRoute={route.onRoute} media={edition.media} bedside={bedside}>
        {page && <WorkedFrom key={page._id} page={page} charted={chosen.values} known={context.known} />}
      </Steps>
      {(isEnd || page?.conclusion === true || bedside.notes.length > 0 || hasResults) && (
        <Suspense>
          <Written
            title={edition.details.title}
            number={published?.number}
            steps={steps}
            bedside={bedside}
            context={context}
          />
        </Suspense>
      )}
      {(steps.length > 1 || bedside.notes.length > 0) && (
        <div className="no-print">
          <Button text="Start again" onClick={route.restart} />
        </div>
      )}
    </PatientValues>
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
