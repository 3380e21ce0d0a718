import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Card } from '#chat/contract';
import { getFormularyEntry } from '#formulary/contract';
import { listPublishedPathways } from '#pathways/contract';
import { getPatient } from '#patients/contract';
import { useCall } from '../shared/api/use-call';
import { useMay } from '../shared/me';
import { formatPatient } from '../shared/patient/patient-banner';

// A card holds only a name or an id. Each reader's own health service, and their own access, fill it in.

function Frame({ kind, to, title, note }: { kind: string; to?: string; title: string; note?: ReactNode }) {
  return (
    <div className="chat-card">
      <span className="muted">{kind}</span>
      <strong>{to ? <Link to={to}>{title}</Link> : title}</strong>
      {note && <span className="muted">{note}</span>}
    </div>
  );
}

function DrugCard({ name }: { name: string }) {
  const { data, error } = useCall(getFormularyEntry, { name });
  const light = data?.listing.trafficLight;
  const note = data
    ? `${data.listing.listed ? 'On your formulary' : 'Not on your formulary'}${light ? `, ${light}` : ''}`
    : error?.message;
  return (
    <Frame
      kind="Drug"
      to={`/FormularySearch?drug=${encodeURIComponent(data?.name ?? name)}`}
      title={name}
      note={note}
    />
  );
}

function PathwayCard({ id }: { id: string }) {
  const { data, error } = useCall(listPublishedPathways, {});
  const pathway = data?.pathways.find((each) => each.id === id);
  if (!pathway) return <Frame kind="Pathway" title={data ? 'No longer published' : (error?.message ?? 'Loading…')} />;
  return <Frame kind="Pathway" to={`/Login/${id}/pathway`} title={pathway.title} note={`Version ${pathway.number}`} />;
}

function PatientCard({ id }: { id: string }) {
  const mayRead = useMay(getPatient.access);
  const { data, error } = useCall(getPatient, { id }, { enabled: mayRead });
  if (!data)
    return (
      <Frame kind="Patient" title={mayRead ? (error?.message ?? 'Loading…') : 'You do not have access to patients'} />
    );
  return <Frame kind="Patient" to={`/Patients/${id}`} title={formatPatient(data.patient)} />;
}

export function LinkCard({ card }: { card: Card }) {
  if (card.kind === 'drug') return <DrugCard name={card.name} />;
  return card.kind === 'pathway' ? <PathwayCard id={card.id} /> : <PatientCard id={card.id} />;
}
