import { Button, HTMLSelect, InputGroup, TextArea } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { HOOKS, exampleRequest, tryHook, type Card, type Example, type Hook } from '#cds-hooks/contract';
import type { HookRequest } from '#cds-hooks/contract';
import { instantAt, keysOf } from '#kernel';
import { send } from '../shared/api/send';
import { Badge } from '../shared/badge';
import '../shared/disclosure.css';
import { Failure } from '../shared/failure';

const TONES = { critical: 'danger', warning: 'caution', info: 'plain' } as const;
const FIRST: Example = { hook: 'order-sign', drug: 'Meropenem IV', allergy: 'Penicillin', creatinineUmolL: 180 };

const asText = (example: Example) => JSON.stringify(exampleRequest(example, instantAt(Date.now())), null, 2);

function requestIn(text: string): HookRequest {
  try {
    return { ...(JSON.parse(text) as HookRequest) };
  } catch {
    throw new Error('The request is not JSON. Mend it, or change a field above to start again.');
  }
}

function ShownCard({ card: { summary, detail, indicator, links = [] } }: { card: Card }) {
  return (
    <li className="cds-card stack tight">
      <p>
        <Badge tone={TONES[indicator]}>{indicator}</Badge> <strong>{summary}</strong>
      </p>
      {/* Our Markdown is only paragraphs of escaped text. */}
      {detail.split('\n\n').map((line, index) => (
        <p key={index}>{line.replace(/\\(.)/g, '$1')}</p>
      ))}
      <div className="cluster">
        {links.map(({ label, url }) => (
          <a key={label + url} href={url} target="_blank" rel="noreferrer">
            {label}
          </a>
        ))}
      </div>
    </li>
  );
}

export function Trial() {
  const [example, setExample] = useState(FIRST);
  const [text, setText] = useState(() => asText(FIRST));
  const trial = useMutation({ mutationFn: async () => (await send(tryHook, requestIn(text))).output.cards });
  function edit(request: string) {
    setText(request);
    trial.reset();
  }
  function change(changes: Partial<Example>) {
    setExample({ ...example, ...changes });
    edit(asText({ ...example, ...changes }));
  }

  return (
    <section className="card stack">
      <h2>Try it</h2>
      <p>
        The patient is a synthetic woman, born in 1950, of 60 kg. Your own rules and formulary apply. Nothing is kept.
      </p>
      <form
        className="stack"
        aria-label="Try it"
        onSubmit={(event) => {
          event.preventDefault();
          trial.mutate();
        }}
      >
        <div className="cds-fields">
          <label className="field">
            Hook
            <HTMLSelect
              fill
              value={example.hook}
              options={keysOf(HOOKS)}
              onChange={({ target }) => change({ hook: target.value as Hook })}
            />
          </label>
          <label className="field">
            Medicine
            <InputGroup maxLength={200} value={example.drug} onValueChange={(drug) => change({ drug })} />
          </label>
          <label className="field">
            Allergy
            <InputGroup maxLength={200} value={example.allergy} onValueChange={(allergy) => change({ allergy })} />
          </label>
          <label className="field">
            Creatinine (µmol/L)
            <InputGroup
              inputMode="numeric"
              maxLength={4}
              value={String(example.creatinineUmolL ?? '')}
              onValueChange={(typed) =>
                /^\d*$/.test(typed) && change({ creatinineUmolL: typed ? Number(typed) : null })
              }
            />
          </label>
        </div>
        <details>
          <summary>See the request, or paste your own</summary>
          <TextArea
            fill
            rows={14}
            aria-label="Request"
            spellCheck={false}
            value={text}
            onChange={({ target }) => edit(target.value)}
          />
        </details>
        <div>
          <Button type="submit" intent="primary" text="Show the cards" loading={trial.isPending} />
        </div>
      </form>
      <Failure error={trial.error} />
      <div role="status">
        {trial.data?.length === 0 && <p>No cards: no rule, restriction or pathway applies.</p>}
        <ul className="plain-list stack" aria-label="Cards">
          {trial.data?.map((card, index) => (
            <ShownCard key={index} card={card} />
          ))}
        </ul>
      </div>
    </section>
  );
}
