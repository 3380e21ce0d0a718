import { tickChecklistItem, untickChecklistItem } from '#stewardship/contract';
import { Badge } from '../../shared/badge';
import { useTime } from '../../shared/time';
import { Act } from '../actions';
import type { OnRound } from './on-round';

export function Checklists({ row, drugClass }: OnRound) {
  const time = useTime();
  return row.checklists.map(({ title, about, items }) => (
    <section key={title} className="stack tight" aria-label={`Checklist: ${title}`}>
      <h3>Checklist: {title}</h3>
      <p className="muted">{about}.</p>
      {items.map(({ key, label, detail, isFromChart, ticked }) => {
        const input = { drugClass, patientId: row.id, key };
        const isDone = isFromChart || ticked !== null;
        return (
          <div key={key} role="group" aria-label={label}>
            <div className="cluster spread">
              <span>
                <Badge tone={isDone ? 'good' : 'caution'}>{isDone ? '✓ Done' : 'Open'}</Badge> <strong>{label}</strong>
              </span>
              {ticked && <Act call={untickChecklistItem} input={input} text="Undo" />}
              {!isDone && <Act call={tickChecklistItem} input={input} text="Mark done" />}
            </div>
            <div className="muted">{ticked ? `Marked by ${time.signed(ticked.by, ticked.at)}` : `${detail}.`}</div>
          </div>
        );
      })}
    </section>
  ));
}
