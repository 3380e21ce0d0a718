import { Link } from 'react-router';
import { dismissFlag, restoreFlag } from '#stewardship/contract';
import { calculatorFor } from '#stewardship/domain';
import { drugPath } from '../../formulary/use-drug-search';
import { Disagreements } from '../../shared/patient/disagreements';
import { useTime } from '../../shared/time';
import { Act, Ask, Reveal } from '../actions';
import { InterventionForm } from '../intervention-form';
import { FlagBadge } from './columns';
import type { OnRound } from './patient-panel';

export function FlagsSection({ row, drugClass }: OnRound) {
  const time = useTime();
  const { flags, gaps, dismissed } = row;
  const input = { drugClass, patientId: row.id };
  return (
    <section className="stack">
      <h3>Flags</h3>
      {flags.length === 0 && <p className="muted">No rule flags this patient.</p>}
      {flags.map((flag) => {
        const calculator = calculatorFor(flag);
        return (
          <div key={flag.key} className="stack tight" role="group" aria-label={flag.title}>
            <p>
              <FlagBadge flag={flag} /> {flag.evidence}.
            </p>
            <div className="cluster">
              <Reveal text="Intervene">
                {(close) => <InterventionForm {...{ row, drugClass, flag }} onSaved={close} />}
              </Reveal>
              <Ask
                call={dismissFlag}
                input={(why) => ({ ...input, key: flag.key, why })}
                text="Dismiss"
                label="Why it does not apply"
                confirm="Dismiss the flag"
              />
              {calculator && <Link to={`${calculator.path}?patient=${row.id}`}>{calculator.title}</Link>}
              {flag.drug && <Link to={drugPath(flag.drug)}>Formulary: {flag.drug}</Link>}
            </div>
          </div>
        );
      })}
      <Disagreements patientId={row.id} items={row.disagreements} />
      {gaps.length > 0 && (
        <div className="stack tight">
          <strong>Some rules lack data</strong>
          <ul className="plain-list muted">
            {gaps.map(({ evidence }) => (
              <li key={evidence}>? {evidence}.</li>
            ))}
          </ul>
        </div>
      )}
      {dismissed.map(({ key, title, evidence, why, by, at }) => (
        <div key={key} className="cluster">
          <p className="muted">
            Dismissed: {title}. {evidence}. "{why}" ({time.signed(by, at)})
          </p>
          <Act call={restoreFlag} input={{ ...input, key }} text="Restore" />
        </div>
      ))}
    </section>
  );
}
