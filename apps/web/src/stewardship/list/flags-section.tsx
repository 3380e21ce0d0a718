import { Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { FORMULARY_EDITORS } from '#kernel';
import {
  REASONS,
  dismissFlag,
  flag as flagSchema,
  recordIntervention,
  restoreFlag,
  type Flag,
  type ListRow,
} from '#stewardship/contract';
import { adviceOn, calculatorFor, findingAndSource, needsDecision } from '#stewardship/domain';
import { drugPath } from '../../formulary/use-drug-search';
import { useCommand } from '../../shared/api/use-command';
import { Badge } from '../../shared/badge';
import { useMay } from '../../shared/me';
import { Disagreements } from '../../shared/patient/disagreements';
import { useTime } from '../../shared/time';
import { Act, Ask } from '../actions';
import { InterventionForm } from '../intervention-form';
import { Kept, Reveal } from '../reveal';
import { drugFor, useAdvice } from '../use-advice';
import { FlagBadge } from './flag-badge';
import type { OnRound } from './on-round';

type Dismissed = ListRow['dismissed'][number];

/** Records the flag's advice as it stands, and says first who will be told. */
function Accept({ flag, row, drugClass }: OnRound & { flag: Flag }) {
  const { input, prescriber, isReady } = useAdvice(row, drugClass, flag, drugFor(row, flag));
  // The row says "Acted on" a moment later, and until then a second press would record it again.
  const [isSent, setSent] = useState(false);
  if (!isReady || isSent) return null;
  const advice = flag.reason === 'other' ? 'Raise it' : REASONS[flag.reason];
  return (
    <Act
      call={recordIntervention}
      input={{ ...input, reason: flag.reason }}
      text={`Advise${prescriber ? ` ${prescriber.name}` : ''}: ${advice}`}
      intent={flag.key === row.flags[0]?.key ? 'primary' : undefined}
      shortcut="a"
      done="The intervention is recorded."
      onDone={() => setSent(true)}
    />
  );
}

function FlagActions({ flag, isGone, row, drugClass }: OnRound & { flag: Flag | Dismissed; isGone: boolean }) {
  const time = useTime();
  const dismiss = useCommand(dismissFlag);
  const mayConfirm = useMay(FORMULARY_EDITORS);
  const input = { drugClass, patientId: row.id, key: flag.key };
  const about = `${drugClass} ${row.id} ${flag.key}`;
  const dismissal = 'why' in flag ? flag : undefined;
  const [advice, calculator] = [adviceOn(flag, row.interventions), calculatorFor(flag)];
  const { finding, source } = findingAndSource(flag);
  return (
    <div className="flag-card stack tight" role="group" aria-label={flag.title}>
      {dismissal ? (
        <p className="muted">
          Dismissed: {flag.title}. {flag.evidence}. "{dismissal.why}" ({time.signed(dismissal.by, dismissal.at)})
        </p>
      ) : (
        <>
          <p>
            <FlagBadge flag={flag} /> {finding}.
          </p>
          <p className="flag-source muted">Source: {source}.</p>
        </>
      )}
      {isGone && (
        <Callout intent="warning" compact>
          This flag has gone, or its evidence has changed, since you began.
        </Callout>
      )}
      {advice && (
        <p>
          <Badge tone="good">✓ Acted on</Badge> {REASONS[advice.reason]}:{' '}
          {time.signed(advice.recordedBy, advice.recordedAt)}
        </p>
      )}
      <div className="cluster">
        {!dismissal && !isGone && !advice && !needsDecision(flag) && (
          <Accept flag={flag} row={row} drugClass={drugClass} />
        )}
        <Reveal text="Intervene" about={about} shortcut="i">
          {(close) => <InterventionForm row={row} drugClass={drugClass} flag={flag} onClose={close} />}
        </Reveal>
        {dismissal && (
          <Act
            call={restoreFlag}
            input={input}
            text="Restore"
            done="The flag is back."
            undo={() => dismiss.attempt({ ...input, why: dismissal.why })}
          />
        )}
        {!dismissal && !needsDecision(flag) && (
          <Ask
            call={dismissFlag}
            about={about}
            input={{ ...input, why: '' }}
            name="why"
            text="Dismiss"
            shortcut="d"
            label="Why it does not apply"
            confirm="Dismiss the flag"
          />
        )}
        {calculator && <Link to={`${calculator.path}?patient=${row.id}`}>{calculator.title}</Link>}
        {mayConfirm && flag.rule.startsWith('unrecognised') && <Link to="/DrugReview">Confirm the drug</Link>}
        {flag.drug && <Link to={drugPath(flag.drug)}>Formulary: {flag.drug}</Link>}
      </div>
    </div>
  );
}

export function FlagsSection({ row, drugClass }: OnRound) {
  const { flags, gaps, dismissed } = row;
  return (
    <section className="stack">
      <h3>Flags</h3>
      {flags.length === 0 && <p className="muted">No rule flags this patient.</p>}
      <Kept
        name={`flags ${drugClass} ${row.id}`}
        schema={flagSchema}
        items={[...flags, ...dismissed]}
        keyOf={({ key }) => key}
      >
        {(flag, isGone) => <FlagActions flag={flag} isGone={isGone} row={row} drugClass={drugClass} />}
      </Kept>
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
    </section>
  );
}
