import { Button, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import type { Card } from '#chat/contract';
import { audienceOf } from '#chat/domain';
import { searchFormulary } from '#formulary/contract';
import { listPublishedPathways } from '#pathways/contract';
import { useCall } from '../shared/api/use-call';
import { Failure } from '../shared/failure';
import { formatPatient } from '../shared/patient/patient-banner';
import { useHasPaused, usePatientSearch } from '../shared/patient/use-patient-search';

export interface Picked {
  readonly card: Card;
  readonly label: string;
}

const OF_EACH = 3;

export function CardPicker({ channel, onPick }: { channel: string; onPick: (picked: Picked) => void }) {
  const [text, setText] = useState('');
  const isInside = audienceOf(channel) !== 'community';
  const sought = text.trim().toLowerCase();
  const drugs = useCall(searchFormulary, { text }, { enabled: useHasPaused(text) && sought.length > 1 });
  const pathways = useCall(listPublishedPathways, {}, { enabled: isInside }).data?.pathways ?? [];
  const { patients } = usePatientSearch(isInside ? text : '');

  const found: Picked[][] = [
    drugs.data?.hits.map(({ name }) => ({ card: { kind: 'drug', name }, label: `Drug: ${name}` })) ?? [],
    pathways
      .filter(({ title }) => isInside && sought.length > 1 && title.toLowerCase().includes(sought))
      .map(({ id, title }) => ({ card: { kind: 'pathway', id }, label: `Pathway: ${title}` })),
    patients.map((patient) => ({
      card: { kind: 'patient', id: patient.id },
      label: `Patient: ${formatPatient(patient)}`,
    })),
  ];
  const label = isInside ? 'Find a drug, pathway or patient' : 'Find a drug';
  return (
    <>
      <div className="cluster">
        {found
          .flatMap((kind) => kind.slice(0, OF_EACH))
          .map((picked) => (
            <Button key={picked.label} size="small" text={picked.label} onClick={() => onPick(picked)} />
          ))}
      </div>
      <Failure error={drugs.error} />
      <InputGroup
        autoFocus
        aria-label={label}
        placeholder={label}
        maxLength={100}
        value={text}
        onValueChange={setText}
      />
    </>
  );
}
