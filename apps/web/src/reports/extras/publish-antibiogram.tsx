import { Button, InputGroup } from '@blueprintjs/core';
import { useId, useState } from 'react';
import { publishAntibiogram, type Report } from '#reports/contract';
import { formatPeriod } from '#reports/domain';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { toast } from '../../shared/toast';
import { Picker } from '../picker';
import '../../shared/disclosure.css';

const SLOTS = [
  ['antibiogram1', 'First in the menu'],
  ['antibiogram2', 'Second in the menu'],
] as const;

export function PublishAntibiogram({ report }: { report: Report }) {
  const { from, to, filters } = report;
  const id = useId();
  const publication = useCommand(publishAntibiogram);
  const [slot, setSlot] = useState<(typeof SLOTS)[number][0]>('antibiogram1');
  const [typed, setTyped] = useState<string>();
  const title = typed ?? `Antibiogram, ${formatPeriod(report)}`;
  if (!publication.allowed) return null;

  async function publish() {
    if (await publication.run({ ...filters, from, to, slot, title }))
      toast("It is in the landing page's Antibiograms menu.");
  }
  return (
    <details className="card no-print">
      <summary>Publish this antibiogram</summary>
      <div className="stack narrow">
        <p>
          Its PDF goes on the landing page, where anyone can read it, in place of whatever is there. Withheld cells are
          left out.
        </p>
        <div className="field">
          <label htmlFor={id}>Title</label>
          <InputGroup id={id} value={title} maxLength={100} onValueChange={setTyped} />
        </div>
        <Picker
          label="Place"
          value={slot}
          options={SLOTS}
          onChange={(value) => setSlot(value === 'antibiogram2' ? value : 'antibiogram1')}
        />
        <div>
          <Button intent="primary" text="Publish" loading={publication.isPending} onClick={() => void publish()} />
        </div>
        <Failure error={publication.error} />
      </div>
    </details>
  );
}
