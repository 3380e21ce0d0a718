import { Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import type { Report } from '#reports/contract';
import { DrugChooser } from '../../formulary/drug-chooser';
import { useScope } from '../use-scope';

/** The regimens that are set side by side. They live in the address. */
export function Regimens({ report }: { report: Report }) {
  const { scope, setScope } = useScope();
  const [drugs, setDrugs] = useState<string[]>([]);
  const shown =
    scope.regimen?.split(',').map((each) => each.trim()) ?? report.rows.map(({ regimen }) => String(regimen));
  const show = (regimens: string[]) => setScope({ regimen: regimens.join(', ') }, {});
  const draft = drugs.join(' + ');
  return (
    <section className="card stack tight no-print" aria-label="Regimens">
      <h3>Regimens</h3>
      <div className="cluster">
        {shown.map((regimen) => (
          <Button
            key={regimen}
            size="small"
            text={regimen}
            endIcon={<CrossIcon />}
            aria-label={`Remove ${regimen}`}
            onClick={() => show(shown.filter((each) => each !== regimen))}
          />
        ))}
      </div>
      <DrugChooser
        label={draft ? `Another drug to go with ${draft}` : 'The first drug of another regimen'}
        onChoose={(drug) => setDrugs([...new Set([...drugs, drug])])}
      />
      {draft && (
        <div className="cluster">
          <Button
            intent="primary"
            text={`Compare ${draft}`}
            onClick={() => {
              show([...new Set([...shown, draft])]);
              setDrugs([]);
            }}
          />
          <Button text="Cancel" onClick={() => setDrugs([])} />
        </div>
      )}
    </section>
  );
}
