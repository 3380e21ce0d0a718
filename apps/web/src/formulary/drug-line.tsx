import type { FormularyHit, TrafficLight } from '#formulary/contract';
import { Badge, type Tone } from '../shared/badge';
import './formulary.css';

const LIGHTS: Record<TrafficLight, [tone: Tone, text: string]> = {
  green: ['good', '● Green: unrestricted'],
  yellow: ['caution', '▲ Yellow: listed uses'],
  red: ['danger', '■ Red: needs approval'],
};

export function PolicyBadge({ listed, trafficLight }: Pick<FormularyHit, 'listed' | 'trafficLight'>) {
  const [tone, text] = trafficLight ? LIGHTS[trafficLight] : (['plain', 'Listed'] as const);
  return listed ? <Badge tone={tone}>{text}</Badge> : <Badge tone="danger">✕ Not listed</Badge>;
}

/** A drug in a list of search results. */
export function DrugLine({ hit }: { hit: FormularyHit }) {
  const { name, family, foundAs, inShortage } = hit;
  const isClass = foundAs && family && foundAs.startsWith(family);
  return (
    <div className="cluster spread">
      <div>
        <div className="drug-name">
          <strong>{name}</strong>
        </div>
        <div className="muted">{[family, !isClass && foundAs].filter(Boolean).join(' · ')}</div>
      </div>
      <div className="cluster">
        {inShortage && <Badge tone="caution">Shortage</Badge>}
        <PolicyBadge {...hit} />
      </div>
    </div>
  );
}
