import { NavLink } from 'react-router';
import type { DrugClass } from '#formulary/contract';
import { PAGES, pathsOf } from './pages';

export function ProgrammeTabs({ drugClass }: { drugClass: DrugClass }) {
  const paths = pathsOf(drugClass);
  return (
    <nav className="tabs no-print" aria-label={`${PAGES[drugClass].name} lists`}>
      <NavLink to={paths.main}>{PAGES[drugClass].main}</NavLink>
      <NavLink to={paths.other}>Other</NavLink>
      <NavLink to={paths.interventions}>Interventions</NavLink>
    </nav>
  );
}
