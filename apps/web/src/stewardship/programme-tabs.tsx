import { Link, NavLink } from 'react-router';
import type { ProgrammeClass } from '#stewardship/contract';
import { PAGES } from './pages';
import './stewardship.css';

export function ProgrammeTabs({ drugClass }: { drugClass: ProgrammeClass }) {
  const { name, main, paths } = PAGES[drugClass];
  return (
    <nav className="tabs programme-tabs no-print" aria-label={`${name} lists`}>
      <NavLink to={paths.main}>{main}</NavLink>
      {paths.other && <NavLink to={paths.other}>Other</NavLink>}
      <NavLink to={paths.interventions}>Interventions</NavLink>
      {drugClass === 'antimicrobial' && <NavLink to="/Approvals">Approvals</NavLink>}
      <Link to={`/StewardshipRules?list=${drugClass}`}>Rules</Link>
    </nav>
  );
}
