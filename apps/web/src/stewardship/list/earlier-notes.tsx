import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { THROMBOPROPHYLAXIS, listEarlierNotes, type EarlierNote } from '#stewardship/contract';
import { useCall } from '../../shared/api/use-call';
import { Loaded } from '../../shared/states';
import { useTime } from '../../shared/time';
import { formatVte } from '../vte';
import type { OnRound } from './on-round';

const KINDS = { review: 'Review', handover: 'Handover', vte: 'VTE assessment' };

function Note({ entry: { kind, by, at, note, nextDueAt, vte } }: { entry: EarlierNote }) {
  const time = useTime();
  return (
    <li>
      <strong>{KINDS[kind]}</strong> <span className="muted">{time.signed(by, at)}</span>
      {vte && (
        <div>
          {formatVte(vte)}. {THROMBOPROPHYLAXIS[vte.prophylaxis].label}.
        </div>
      )}
      {(note ?? kind === 'handover') && <div className="earlier-note">{note ?? 'Cleared.'}</div>}
      {nextDueAt && <div className="muted">Next due {time.at(nextDueAt)}</div>}
    </li>
  );
}

export function EarlierNotes({ row, drugClass }: OnRound) {
  const [isShown, setShown] = useState(false);
  const call = useCall(listEarlierNotes, { drugClass, patientId: row.id }, { enabled: isShown });
  return (
    <section className="stack">
      <div>
        <Button
          size="small"
          text="Earlier reviews, notes and VTE assessments"
          active={isShown}
          aria-expanded={isShown}
          onClick={() => setShown(!isShown)}
        />
      </div>
      {isShown && (
        <Loaded call={call}>
          {({ notes }) =>
            notes.length === 0 ? (
              <p className="muted">None has been recorded, in this stay or an earlier one.</p>
            ) : (
              <ul className="plain-list stack" aria-label="Earlier notes">
                {notes.map((entry, index) => (
                  <Note key={index} entry={entry} />
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </section>
  );
}
