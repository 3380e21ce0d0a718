import { useState } from 'react';
import { COVER_VERDICTS, type CoverGrid as Grid } from '#stewardship/contract';
import '../../shared/table/simple-table.css';
import { useTime } from '../../shared/time';
import { shortDay } from '../course';

const SIGNS = { active: '✓', likely: '✓', unknown: '?', unreliable: '!', inactive: '✗' };

/** Organisms against the patient's drugs and other possible ones. A cell gives its reason when it is pressed. */
export function CoverGrid({ grid: { drugs, organisms } }: { grid: Grid }) {
  const time = useTime();
  const [chosen, setChosen] = useState<string>();
  if (organisms.length === 0) return null;
  const columnOf = (index: number) => (drugs[index]?.isCurrent ? 'current' : undefined);
  return (
    <div className="stack tight">
      <h3>Organisms and drugs</h3>
      <div className="table-scroll" tabIndex={0} role="group" aria-label="Organisms against drugs">
        <table className="cover-grid">
          <thead>
            <tr>
              <td />
              {drugs.map(({ name, isCurrent, isAllergen }, index) => (
                <th key={name} scope="col" className={columnOf(index)}>
                  <span>
                    {name}
                    {isCurrent && <span className="visually-hidden"> (charted)</span>}
                    {isAllergen && <em> allergy</em>}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {organisms.map(({ name, specimen, collected, cells }, place) => (
              <tr key={place}>
                <th scope="row">
                  {name}
                  <div className="muted">
                    {specimen ?? 'Culture'} {shortDay(time, collected.at)}
                  </div>
                </th>
                {cells.map(({ verdict, basis, reason }, index) => {
                  const words = `${COVER_VERDICTS[verdict]}${basis === 'unknown' ? '' : `, ${basis}`}`;
                  const told = `${drugs[index]?.name} against ${name}: ${words.toLowerCase()}. ${reason}.`;
                  return (
                    <td key={index} className={columnOf(index)}>
                      <button
                        type="button"
                        className={`cover ${verdict} ${basis}`}
                        aria-label={words}
                        title={told}
                        onClick={() => setChosen(told === chosen ? undefined : told)}
                      >
                        {SIGNS[verdict]}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="stay-legend">
        <span>
          <strong>Bold</strong> charted
        </span>
        <span>✓ active</span> <span>! unreliable</span> <span>✗ not active</span> <span>? unknown</span>
        <span>
          <i className="cover tested" /> tested
        </span>
        <span>
          <i className="cover inferred" /> inferred
        </span>
      </p>
      <p aria-live="polite">{chosen}</p>
    </div>
  );
}
