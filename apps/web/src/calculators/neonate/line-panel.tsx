import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { removeNeonateDose, signOffNeonateDose, type NeonateEntry, type NeonateLine } from '#calculators/contract';
import { SIGN_OFFS_NEEDED, isSignedOff } from '#calculators/domain';
import { useCommand } from '../../shared/api/use-command';
import { Badge } from '../../shared/badge';
import { Details } from '../../shared/details';
import { Failure } from '../../shared/failure';
import { useMe } from '../../shared/me';
import { useTime } from '../../shared/time';
import { formatRule, formatStrength } from './dose-chart';
import { LineForm } from './line-form';

export function formatBands(entry: NeonateEntry): string {
  const band = (from: number | null, to: number | null, unit: string) => {
    if (to === null) return from ? `from ${from} ${unit}` : null;
    return from === null ? `up to ${to} ${unit}` : `${from} to ${to} ${unit}`;
  };
  const bands = [
    entry.lowEndCutoff > 0 && `from ${entry.lowEndCutoff} kg`,
    entry.highEndCutoff < 9999 && `under ${entry.highEndCutoff} kg`,
    band(entry.gestationFromWeeks, entry.gestationToWeeks, 'weeks'),
    band(entry.ageFromDays, entry.ageToDays, 'days'),
  ];
  return bands.filter(Boolean).join(', ') || 'Any baby';
}

export function LineStatus({ line }: { line: NeonateLine }) {
  if (line.lowerDoseOption === null) return <Badge>Blank</Badge>;
  if (isSignedOff(line)) return <Badge tone="good">In use</Badge>;
  return <Badge tone="caution">{`Draft: ${line.signOffs.length} of ${SIGN_OFFS_NEEDED} sign-offs`}</Badge>;
}

export function LinePanel({ line }: { line: NeonateLine }) {
  const [me, time] = [useMe(), useTime()];
  const [signOff, remove] = [useCommand(signOffNeonateDose), useCommand(removeNeonateDose)];
  const [doing, setDoing] = useState<'editing' | 'removing'>();
  const seen = { drugID: line.drugID, revision: line.revision };
  const error = signOff.error ?? remove.error;
  const maySign = signOff.allowed && line.lowerDoseOption !== null && !line.signOffs.some(({ by }) => by.id === me.id);
  if (doing === 'editing')
    return <LineForm line={line} onSaved={() => setDoing(undefined)} onCancel={() => setDoing(undefined)} />;

  return (
    <>
      <Details
        items={{
          Status: <LineStatus line={line} />,
          For: formatBands(line),
          Dose: <strong>{formatRule(line)}</strong>,
          Note: line.doseDescription,
          Maximum: line.maxDose && `${line.maxDose} ${line.doseUnit}`,
          Route: line.route,
          Interval: line.interval,
          Strength: formatStrength(line),
          Prepare: line.prepInstructions,
          Source: line.source ?? 'None',
          'Signed off by': line.signOffs.map(({ by, at }) => time.signed(by, at)).join('\n') || null,
        }}
      />
      <Failure error={error} />
      <div className="cluster">
        {maySign && (
          <Button
            intent="primary"
            text="I have checked this: sign off"
            loading={signOff.isPending}
            onClick={() => void signOff.run(seen)}
          />
        )}
        <Button text="Edit" onClick={() => setDoing('editing')} />
        {doing === 'removing' ? (
          <Button intent="danger" text="Remove it, with its sign-offs" onClick={() => void remove.run(seen)} />
        ) : (
          <Button text="Remove…" onClick={() => setDoing('removing')} />
        )}
      </div>
    </>
  );
}
