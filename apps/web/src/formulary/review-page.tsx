import { Button, Checkbox } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { reviewDrugTexts } from '#formulary/contract';
import { LIKELY, listUnknownDrugTexts, type UnknownDrugText } from '#intake/contract';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { Empty, Loaded } from '../shared/states';
import { toast } from '../shared/toast';
import { DrugChooser } from './drug-chooser';
import './formulary.css';

function Queue({ total, texts }: { total: number; texts: UnknownDrugText[] }) {
  const review = useCommand(reviewDrugTexts);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const chosen = texts.map(({ text }) => text).filter((text) => ticked.has(text));
  const unlikely = texts.filter(({ likeness }) => likeness < LIKELY).map(({ text }) => text);

  async function confirm(some: string[], drug?: string) {
    if (!(await review.run({ texts: some, drugs: drug ? [drug] : [], onlyUnreviewed: true }))) return;
    setTicked(new Set());
    toast(`${plural(some.length, 'text')} ${drug ? `matched to ${drug}` : 'marked as not of interest'}.`);
  }

  return (
    <>
      <div className="card stack">
        <div className="cluster">
          <strong>{plural(total, 'text')} to review</strong>
          <Button
            text={`Tick the ${unlikely.length} that ${unlikely.length === 1 ? 'looks' : 'look'} like no drug of interest`}
            onClick={() => setTicked(new Set(unlikely))}
          />
          <Button
            intent="primary"
            text={`Mark ${chosen.length} as not of interest`}
            disabled={chosen.length === 0 || review.isPending}
            onClick={() => void confirm(chosen)}
          />
        </div>
        {chosen.length > 0 && (
          <DrugChooser label="Or match the ticked texts to a drug" onChoose={(drug) => void confirm(chosen, drug)} />
        )}
        <Failure error={review.error} />
      </div>
      <ul className="card choice-list plain-list" aria-label="Unknown texts">
        {texts.map(({ text, count, likeness, suggestions }) => (
          <li key={text} className="review-row cluster spread">
            <Checkbox
              checked={ticked.has(text)}
              onChange={({ target }) =>
                setTicked(new Set(target.checked ? [...ticked, text] : chosen.filter((each) => each !== text)))
              }
            >
              <strong>{text}</strong> <span className="muted">seen {plural(count, 'time')}</span>{' '}
              {likeness >= LIKELY && <Badge tone="caution">Looks like a drug of interest</Badge>}
            </Checkbox>
            <div className="cluster">
              {suggestions.map((drug) => (
                <Button
                  key={drug}
                  size="small"
                  text={`It is ${drug}`}
                  disabled={review.isPending}
                  onClick={() => void confirm([text], drug)}
                />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ReviewPage() {
  return (
    <div className="stack narrow">
      <p>
        These texts match no drug, so lists and reports do not count them. A match corrects both at once. Undo one in{' '}
        <Link to="/ReferenceData?table=matches">Reviewed texts</Link>, or{' '}
        <Link to="/ReferenceData?table=drugs&row=NEW">add a drug</Link>.
      </p>
      <Loaded call={useCall(listUnknownDrugTexts, {})}>
        {(queue) =>
          queue.total === 0 ? <Empty title="Nothing to review">Every drug text is known.</Empty> : <Queue {...queue} />
        }
      </Loaded>
    </div>
  );
}
