import { Button, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { useDrugSearch } from './use-drug-search';

const MOST_OFFERED = 6;

export function DrugChooser({ label, onChoose }: { label: string; onChoose: (name: string) => void }) {
  const [text, setText] = useState('');
  const { data, error } = useDrugSearch(text, null, text.trim() !== '');
  return (
    <div className="stack tight">
      <InputGroup
        aria-label={label}
        placeholder={label}
        maxLength={100}
        autoComplete="off"
        value={text}
        onValueChange={setText}
      />
      <div className="cluster">
        {data?.hits.slice(0, MOST_OFFERED).map(({ name }) => (
          <Button
            key={name}
            text={name}
            onClick={() => {
              setText('');
              onChoose(name);
            }}
          />
        ))}
        {error?.message ?? (data?.total === 0 && 'No drug matches.')}
      </div>
    </div>
  );
}
