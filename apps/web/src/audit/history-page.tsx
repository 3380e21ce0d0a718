import { Button, InputGroup } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { getAuditChoices, searchHistory, traceCode } from '#audit/contract';
import { inWords } from '#audit/domain';
import type { OutputOf } from '#kernel';
import { send } from '../shared/api/send';
import { useCall } from '../shared/api/use-call';
import { Failure } from '../shared/failure';
import { formatPatient } from '../shared/patient/patient-banner';
import { Empty, Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { CauseLine, Changes } from './entry';
import { useExactTime } from './exact-time';
import { Choice, DayFilter, Paging, PatientFilter, PersonChoice, useFilters } from './filters';
import { replayPath } from './history-link';

export function HistoryPage() {
  const filters = useFilters();
  const [ward, drug, kind, type, uploadId] = ['ward', 'drug', 'kind', 'type', 'upload'].map(filters.get);
  const search = { ...filters.common, ward, drug, kind, type, uploadId };
  const history = useCall(searchHistory, search);
  const { people, wards = [], kinds = [] } = useCall(getAuditChoices, {}).data ?? {};
  const types = kinds.filter((each) => !kind || each.kind === kind).flatMap((each) => each.types);
  const patient = history.data?.patient;

  return (
    <div className="audit-search">
      <div className="stack">
        <section className="card audit-filters" aria-label="Search">
          <PatientFilter patient={patient} />
          <PersonChoice people={people} />
          <Choice name="ward" label="Ward" options={wards.map((value) => ({ value, label: value }))} />
          <Typed key={drug} label="Drug" held={drug} action="Find" onEnter={(text) => filters.set({ drug: text })} />
          <Choice
            name="kind"
            label="Record"
            clears="type"
            options={kinds.map(({ kind, label }) => ({ value: kind, label }))}
          />
          <Choice
            name="type"
            label="Event"
            options={types.toSorted().map((value) => ({ value, label: inWords(value) }))}
          />
          <DayFilter name="from" label="From" />
          <DayFilter name="to" label="To" />
          {Object.values(search).some(Boolean) && <Link to="/Audit">Clear the search</Link>}
        </section>
        <CodeTrace />
      </div>
      <div className="stack">
        {patient && (
          <p className="cluster links">
            <Link to={replayPath({ kind: 'patient', id: patient.id })}>Replay this patient</Link>
            <Link to={`/AccessRecord?patient=${patient.id}`}>Who looked at them</Link>
          </p>
        )}
        <Loaded call={history}>{(found) => <Found {...found} />}</Loaded>
      </div>
    </div>
  );
}

function Found({ entries, hasMore }: OutputOf<typeof searchHistory>) {
  const exactly = useExactTime();
  if (entries.length === 0) return <Empty title="No event matches">Widen the period, or clear a filter.</Empty>;
  return (
    <>
      <ol className="activity card plain-list" aria-label="Activity, newest first">
        {entries.map((entry) => {
          const { ordinal, record, sentence, at, patient } = entry;
          return (
            <li key={ordinal}>
              <strong>{record ? <Link to={replayPath(record, ordinal)}>{sentence}</Link> : sentence}</strong>
              <div className="muted">
                {[exactly(at), patient && formatPatient(patient)].filter(Boolean).join(' · ')}
              </div>
              <CauseLine entry={entry} />
              <Changes entry={entry} />
            </li>
          );
        })}
      </ol>
      <Paging next={hasMore && entries.at(-1)?.ordinal} />
    </>
  );
}

function Typed(props: { label: string; held?: string; action: string; onEnter: (text: string) => void }) {
  const { label, held = '', action, onEnter } = props;
  const [text, setText] = useState(held);
  return (
    <form
      className="audit-typed"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(text.trim());
      }}
    >
      <label className="field">
        {label}
        <InputGroup autoComplete="off" maxLength={40} value={text} onValueChange={setText} />
      </label>
      <Button type="submit" text={action} />
    </form>
  );
}

function CodeTrace() {
  const [navigate, time] = [useNavigate(), useTime()];
  const pathOf = (id: string) => replayPath({ kind: 'approval', id });
  const tracing = useMutation({
    mutationFn: async (code: string) => (await send(traceCode, { code })).output.approvals,
    onSuccess: ([only, other]) => (only && !other ? navigate(pathOf(only.id)) : undefined),
  });
  return (
    <section className="card stack tight" aria-label="Trace a code">
      <Typed label="Approval code" action="Trace" onEnter={(code) => code && tracing.mutate(code)} />
      <Failure error={tracing.error} />
      {tracing.data?.map(({ id, patient, requested }) => (
        <Link key={id} to={pathOf(id)}>
          {formatPatient(patient)}, {time.at(requested.at)}
        </Link>
      ))}
    </section>
  );
}
