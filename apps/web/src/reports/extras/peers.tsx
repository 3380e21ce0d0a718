import { Callout } from '@blueprintjs/core';
import { Link } from 'react-router';
import { LEAST_FOR_A_PEER, LEAST_PEERS, type Report } from '#reports/contract';
import { formatParts, formatValue } from '#reports/domain';

function Spread({ measure, own, spread }: NonNullable<Report['peers']>[number]) {
  return (
    <li className="stack tight">
      <h3>{measure.label}</h3>
      <svg className="peer-spread" height={24} aria-hidden>
        <line x1="0" x2="100%" y1={12} y2={12} />
        {spread && (
          <>
            <rect x={`${spread.lower}%`} width={`${spread.upper - spread.lower}%`} y={4} height={16} />
            <line className="median" x1={`${spread.median}%`} x2={`${spread.median}%`} y1={1} y2={23} />
          </>
        )}
        {own.value !== null && <circle className="chart-series series-0" cx={`${own.value}%`} cy={12} r={6} />}
      </svg>
      <p>
        <strong>You: {formatValue(own, measure)}</strong> {own.value !== null && `(${formatParts(own, measure)})`}
      </p>
      <p className="muted">
        {spread
          ? `The middle half of ${spread.peers} peers: ${spread.lower}% to ${spread.upper}%. Their median: ${spread.median}%.`
          : 'Too few peers to show.'}
      </p>
    </li>
  );
}

export function Peers({ report: { peers } }: { report: Report }) {
  if (!peers) {
    return (
      <Callout>
        Your account is not linked to a prescriber's name yet, so only the advice that was sent to you is here. Ask the
        antimicrobial team to link it.
      </Callout>
    );
  }
  return (
    <section className="card stack">
      <h2>Beside your peers</h2>
      <ul className="plain-list peers">
        {peers.map((each) => (
          <Spread key={each.measure.id} {...each} />
        ))}
      </ul>
      <p className="muted">
        Each line runs from 0 to 100%. The dot is you, and the box is the middle half of the health service's other
        prescribers, to the nearest 5%. It needs {LEAST_PEERS} who each have {LEAST_FOR_A_PEER} or more orders that
        count. Only you and the antimicrobial team can see your figures. <Link to="/MyAdvice">Advice for me</Link> has
        the advice that was sent to you in full.
      </p>
    </section>
  );
}
