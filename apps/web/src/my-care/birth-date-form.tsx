import { Button, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { openMyCare } from '#care-plans/contract';
import { day } from '#kernel';
import { useRetriedCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import '../shared/form/form.css';

const PARTS = [
  { name: 'year', label: 'Year', digits: 4 },
  { name: 'month', label: 'Month', digits: 2 },
  { name: 'day', label: 'Day', digits: 2 },
] as const;

export function BirthDateForm({ link, onOpened }: { link: string; onOpened: (token: string) => void }) {
  const open = useRetriedCommand(openMyCare);
  const [typed, setTyped] = useState({ day: '', month: '', year: '' });
  const [slip, setSlip] = useState<Error>();

  async function submit() {
    const birthDate = PARTS.map(({ name }) => typed[name].trim().padStart(2, '0')).join('-');
    const isDate = day.safeParse(birthDate).success;
    setSlip(isDate ? undefined : new Error('Enter a real date, with all 4 numbers of the year.'));
    const opened = isDate && (await open.run({ link, birthDate }));
    if (opened) onOpened(opened.token);
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <h1>What is your date of birth?</h1>
      <p>We ask so that only you can see your plan. For example, 27 3 1958.</p>
      <div className="birth-date">
        {PARTS.toReversed().map(({ name, label, digits }) => (
          <label key={name} className="field">
            {label}
            <InputGroup
              size="large"
              inputMode="numeric"
              autoComplete={`bday-${name}`}
              maxLength={digits}
              value={typed[name]}
              onValueChange={(text) => setTyped({ ...typed, [name]: text })}
            />
          </label>
        ))}
      </div>
      <Failure error={slip ?? open.error} />
      <Button type="submit" intent="primary" size="large" text="Continue" loading={open.isPending} />
    </form>
  );
}
