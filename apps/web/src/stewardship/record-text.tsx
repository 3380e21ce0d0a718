import { Button, TextArea } from '@blueprintjs/core';
import { useState } from 'react';
import { REASONS, type Intervention } from '#stewardship/contract';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { PAGES } from './pages';

/** Copies an intervention as a note for the medical record. It also shows it, for a browser that refuses to copy. */
export function RecordText({ intervention }: { intervention: Intervention }) {
  const time = useTime();
  const [isShown, setShown] = useState(false);
  const { drugClass, drug, reason, evidence, hint, note, recordedBy, recordedAt } = intervention;
  const text = [
    `${PAGES[drugClass].name} ${drugClass === 'general' ? '' : 'stewardship '}review, ${time.at(recordedAt)}`,
    evidence && `Finding: ${evidence}.`,
    reason !== 'other' && `Recommendation: ${REASONS[reason]}${drug ? ` (${drug})` : ''}.`,
    hint?.hintDescription,
    note,
    recordedBy.name,
  ]
    .filter(Boolean)
    .join('\n');

  async function copy() {
    setShown(true);
    await navigator.clipboard.writeText(text);
    toast('Copied. Paste it into the medical record.');
  }
  return (
    <>
      <Button size="small" text="Copy for the record" onClick={() => void copy().catch(() => undefined)} />
      {isShown && (
        <TextArea className="under-actions" aria-label="Text for the medical record" readOnly rows={6} value={text} />
      )}
    </>
  );
}
