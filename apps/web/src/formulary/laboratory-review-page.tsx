import { Button, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { listReferenceRows, saveReferenceRow } from '#formulary/contract';
import { listUnreadLaboratoryTexts, type UnreadLaboratoryText } from '#intake/contract';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { Empty, Loaded } from '../shared/states';
import { toast } from '../shared/toast';
import './formulary.css';

const MOST_OFFERED = 6;
const MOST_SHOWN = 100;

function Unread({ text, kind, count, readAs, suggestions, names }: UnreadLaboratoryText & { names: string[] }) {
  const save = useCommand(saveReferenceRow);
  const [typed, setTyped] = useState('');
  const sought = typed.trim().toLowerCase();
  const offered = sought ? names.filter((name) => name.toLowerCase().includes(sought)) : suggestions;

  async function confirm(meaning: string | null) {
    if (await save.run({ table: 'laboratory-texts', revision: null, text, kind, meaning }))
      toast(`"${text}" is now read as ${meaning ?? 'no organism'}.`);
  }
  const choice = (meaning: string | null) => (
    <Button
      key={meaning}
      size="small"
      text={`It is ${meaning ?? 'no organism'}`}
      disabled={save.isPending}
      onClick={() => void confirm(meaning)}
    />
  );
  return (
    <li className="review-row stack tight">
      <div>
        <Badge>{kind === 'organism' ? 'Organism' : 'Specimen'}</Badge> <strong>{text}</strong>{' '}
        <span className="muted">
          seen {plural(count, 'time')}
          {readAs && `, and read only as ${readAs}`}
        </span>
      </div>
      <div className="cluster">
        <InputGroup
          aria-label={`Find the ${kind} for ${text}`}
          placeholder={`Find the ${kind}`}
          value={typed}
          onValueChange={setTyped}
        />
        {offered.slice(0, MOST_OFFERED).map(choice)}
        {kind === 'organism' && choice(readAs)}
      </div>
      <Failure error={save.error} />
    </li>
  );
}

export function LaboratoryReviewPage() {
  const names = {
    organism: useCall(listReferenceRows, { table: 'organisms' }).data?.rows.map(({ name }) => String(name)) ?? [],
    specimen:
      useCall(listReferenceRows, { table: 'specimens' }).data?.rows.flatMap(({ name, kind }) =>
        kind ? String(name) : [],
      ) ?? [],
  };
  return (
    <div className="stack narrow">
      <p>
        These texts name no known organism or specimen. A match corrects lists and reports at once. Undo one in{' '}
        <Link to="/ReferenceData?table=laboratory-texts">Reviewed laboratory texts</Link>, or{' '}
        <Link to="/ReferenceData?table=organisms&row=NEW">add an organism</Link>.
      </p>
      <Loaded call={useCall(listUnreadLaboratoryTexts, {})}>
        {({ total, texts }) =>
          total === 0 ? (
            <Empty title="Nothing to review">Every organism and specimen is known.</Empty>
          ) : (
            <>
              <strong role="status">
                {total > MOST_SHOWN && `The commonest ${MOST_SHOWN} of `}
                {plural(total, 'text')} to review
              </strong>
              <ul className="card choice-list plain-list" aria-label="Unread texts">
                {texts.slice(0, MOST_SHOWN).map((each) => (
                  <Unread key={each.kind + each.text} {...each} names={names[each.kind]} />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
