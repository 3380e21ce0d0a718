import type { ReactNode } from 'react';
import { formatAge } from '#kernel';
import type { Test } from '#patients/contract';
import { formatName } from '#patients/domain';
import { REASONS, URGENT_WEIGHT, type Course, type Flag, type ListRow } from '#stewardship/contract';
import { ADDED_WEIGHT, adviceOn, findingAndSource, isUnchecked } from '#stewardship/domain';
import { Badge } from '../../shared/badge';
import { Sparkline } from '../../shared/charts/sparkline';
import { Conditions, formatAllergies } from '../../shared/patient/patient-banner';
import type { Time } from '../../shared/time';
import { directionsOf, formatCourse, formatCulture, formatDayOfTherapy, formatKidney } from '../course';
import { formatTrend, formatValues, shortDay, shortName } from '../course';
import { formatOutcome } from '../intervention-details';
import { indicationsOf, notesOf, reviewLinesOf } from './columns';
import { FlagBadge } from './flag-badge';

const SHAPES = { green: '', yellow: '▲', red: '■' };
const LONG_NAME = 14;
const OLD_AFTER_MINUTES = 48 * 60;

interface Of {
  row: ListRow;
  time: Time;
}

const FIGURE = /(\S*\d(?: \p{L}\S*|\S*))/u;

/** A figure and its unit are one box, which an ellipsis hides whole: "1.5 g" never reads "1…". */
const withWholeFigures = (text: string) =>
  text.split(FIGURE).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="whole">
        {part}
      </span>
    ),
  );

/** Text that is cut short where it does not fit, and whole under the pointer. */
export const Cut = ({ text, isQuiet = false }: { text: string; isQuiet?: boolean }) => (
  <span className={`cut ${isQuiet ? 'muted' : ''}`} title={text}>
    {withWholeFigures(text)}
  </span>
);

export const Line = ({ children }: { children?: ReactNode }) => <div className="line">{children} </div>;

const More = ({ names, isUrgent = false }: { names: string[]; isUrgent?: boolean }) =>
  names.length > 0 && (
    <span className={`more ${isUrgent ? 'urgent' : ''}`} title={names.join(', ')}>
      +{names.length}
      {isUrgent && ' ‼'}
    </span>
  );

export function Who({ row: { patient }, time, isNew }: Of & { isNew: boolean }) {
  const { number, birthDate, sex, allergies } = patient;
  const name = formatName(patient);
  const age = birthDate && formatAge(birthDate, time.today).replace(' years', '');
  const facts = [name && number, [age, sex && sex !== 'other' && sex[0]?.toUpperCase()].filter(Boolean).join(' ')];
  return (
    <>
      <Line>
        <strong className="cut" title={name ?? number}>
          {name ?? number}
        </strong>{' '}
        {isNew && <span className="new">New</span>}
      </Line>
      <Line>
        <Cut isQuiet text={facts.filter(Boolean).join(' · ')} />{' '}
        {allergies?.length !== 0 && (
          <span className={allergies ? 'has-allergy' : 'muted'} title={formatAllergies(patient)}>
            {allergies ? 'Allergy' : 'Allergy?'}
          </span>
        )}{' '}
        <Conditions patient={patient} />
      </Line>
    </>
  );
}

/** The gravest flag, or the gravest of those that the list is filtered by. */
export function Why({ row, leads }: { row: ListRow; leads: (flag: Flag) => boolean }) {
  const { flags, added, disagreements, gaps, interventions } = row;
  const flag = flags.find(leads) ?? flags[0];
  const others = [
    ...(added ? [{ title: 'Added by hand', text: added.why }] : []),
    ...disagreements.slice(0, 1).map(({ text }) => ({ title: 'Sources disagree', text })),
  ];
  const other = flag && (!added || flag.weight > ADDED_WEIGHT || leads(flag)) ? undefined : others[0];
  const shown = other ? undefined : flag;
  const rest = [...flags, ...others].filter((each) => each !== (other ?? flag));
  return (
    <>
      <Line>
        {shown ? <FlagBadge flag={shown} /> : other ? <Badge>{other.title}</Badge> : <Cut isQuiet text="No flag" />}{' '}
        <More
          names={rest.map(({ title }) => title)}
          isUrgent={flags.some((each) => each !== shown && each.weight >= URGENT_WEIGHT)}
        />{' '}
        {shown && adviceOn(shown, interventions) && <Cut isQuiet text="✓ Acted on" />}
      </Line>
      <Line>
        <Cut isQuiet text={shown ? findingAndSource(shown).finding : (other?.text ?? gaps[0]?.evidence ?? '')} />
      </Line>
    </>
  );
}

function Drug({ course, hasDose = true, children }: { course: Course; hasDose?: boolean; children?: ReactNode }) {
  const { drug, trafficLight, dayOfTherapy } = course;
  return (
    <Line>
      {trafficLight && SHAPES[trafficLight] && (
        <span className={`light ${trafficLight}`} role="img" aria-label={trafficLight}>
          {SHAPES[trafficLight]}
        </span>
      )}{' '}
      <strong className={drug.length > LONG_NAME ? 'cut long-name' : undefined} title={formatCourse(course)}>
        {drug}
      </strong>{' '}
      {hasDose && directionsOf(course) && (
        <span className="whole-or-none" title={formatCourse(course)}>
          <span className="directions">{directionsOf(course)}</span>
        </span>
      )}{' '}
      {dayOfTherapy !== null && <span className="muted day">{formatDayOfTherapy(course)}</span>} {children}
    </Line>
  );
}

/** The drugs that flags are about come first. One on its own has the second line for its dose. */
export function Drugs({ row }: { row: ListRow }) {
  const weightOf = ({ drug }: Course) => row.flags.find((flag) => flag.drug === drug)?.weight ?? 0;
  const [first, second, ...rest] = row.courses.toSorted((a, b) => weightOf(b) - weightOf(a));
  if (!first)
    return (
      <Line>
        <Cut isQuiet text={isUnchecked(row) ? 'Not known' : row.isUntreated ? 'Not on treatment' : 'No medicines'} />
      </Line>
    );
  return (
    <>
      <Drug course={first} hasDose={second !== undefined} />
      {second ? (
        <Drug course={second}>
          <More names={rest.map(({ drug }) => drug)} />
        </Drug>
      ) : (
        <div className="line only-drug">
          <span className="directions">{withWholeFigures(directionsOf(first))}</span>{' '}
          <Cut isQuiet text={indicationsOf(row)} />{' '}
        </div>
      )}
    </>
  );
}

export function Organism({ row: { cultures }, time }: Of) {
  const [latest] = cultures;
  if (!latest) return null;
  const [first, ...rest] = cultures.flatMap(({ isolates }) => isolates.map(({ organism }) => organism));
  const grown = latest.isolates.length > 0 && first?.replace(/^(?!Gram)([A-Z])[a-z]+ (?!sp|group)(?=[a-z])/, '$1. ');
  return (
    <>
      <Line>
        {grown ? (
          <Cut text={grown} />
        ) : (
          <Cut isQuiet={!latest.unread} text={formatCulture(latest, time).replace(/^.*?\d \w+: /, '')} />
        )}{' '}
        <More names={first && !grown ? [first, ...rest] : rest} />
      </Line>
      <Line>
        <Cut
          isQuiet
          text={`${latest.specimen?.replace(/ culture$/i, '') ?? 'Culture'} ${shortDay(time, latest.collected.at)}`}
        />
      </Line>
    </>
  );
}

/** In place of the organism, on the lists that have none. */
export const Notes = ({ row, time }: Of) => (
  <>
    <Line>
      <Cut isQuiet={!row.kidney} text={isUnchecked(row) ? 'Not known' : formatKidney(row.kidney, time)} />
    </Line>
    <Line>
      <Cut isQuiet text={notesOf(row).join('; ')} />
    </Line>
  </>
);

export function Trends({ row, time, tests }: Of & { tests: readonly Test[] }) {
  return tests.map((test) => {
    const trend = row.trends.find((each) => each.test === test);
    if (!trend) return <div key={test} />;
    const isOld = time.minutesSince(trend.taken.at) > OLD_AFTER_MINUTES;
    const leastSpan = test === 'temperature' ? 2 : Math.max(test === 'crp' ? 40 : 0, (trend.values[0] ?? 0) / 2);
    return (
      <div key={test} className={isOld ? 'old' : undefined} title={formatTrend(trend, time)}>
        <Sparkline values={trend.values} leastSpan={leastSpan} />
        <div>
          <span className="muted">{isOld ? 'old' : shortName(test)}</span> {formatValues(trend, 1)}
        </div>{' '}
      </div>
    );
  });
}

export function Holder({ row, time, viewers }: Of & { viewers: string }) {
  const { claim, handover, review, snooze, interventions } = row;
  const [last] = interventions;
  const [standing = ''] = review || snooze ? reviewLinesOf(row, time) : [];
  const lines = [
    viewers && `Viewing: ${viewers}`,
    handover?.note && `✎ ${handover.note}`,
    last && `${formatOutcome(last)}: ${REASONS[last.reason]}`,
    standing,
  ].flatMap((line) => (line ? [line] : []));
  return (
    <>
      {claim && (
        <Line>
          <span className="visually-hidden">Claimed by </span>
          <strong className="cut" title={`Claimed by ${claim.by.name}`}>
            {claim.by.name}
          </strong>
        </Line>
      )}
      {lines.slice(0, claim ? 1 : 2).map((text) => (
        <Line key={text}>
          <Cut isQuiet text={text} />
        </Line>
      ))}
    </>
  );
}
