import { CalculatorIcon, ChartIcon, CogIcon, DiagnosisIcon, EditIcon, HistoryIcon } from '@blueprintjs/icons';
import { HomeIcon, ThListIcon, UploadIcon, UserIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { Link, matchPath, useLocation } from 'react-router';
import { permits } from '#kernel';
import { MENU_GROUPS, REPORTS_PATH } from '../shared/area';
import { useMe } from '../shared/me';
import { SCREENS } from './areas';

const ICONS = {
  Lists: ThListIcon,
  Clinical: DiagnosisIcon,
  Calculators: CalculatorIcon,
  Reports: ChartIcon,
  Builders: EditIcon,
  'Data entry': UploadIcon,
  Audit: HistoryIcon,
  Admin: CogIcon,
  Profile: UserIcon,
};

/** One group is open at a time, so that the menu fits the window: that of the screen in view, until another is chosen. */
export function Menu({ isOpen, onChoose }: { isOpen: boolean; onChoose: () => void }) {
  const { name, healthService, privileges } = useMe();
  const { pathname } = useLocation();
  const screens = SCREENS.flatMap(({ menu, ...screen }) =>
    menu && permits(screen.access, privileges) ? [{ ...screen, ...menu }] : [],
  );
  const groups = MENU_GROUPS.filter((group) => screens.some((screen) => screen.group === group));
  const here = screens.find(({ path }) => matchPath({ path, end: false }, pathname));
  const current = here?.group === 'Reports' ? REPORTS_PATH : (here?.tabOf ?? here?.path ?? pathname);
  const [chosen, setChosen] = useState<{ at: string; group?: string }>();
  const usual = here && here.group !== 'Reports' ? here.group : groups[0];
  const unfolded = chosen?.at === pathname ? chosen.group : usual;
  const to = (path: string) => ({ to: path, onClick: onChoose, 'aria-current': path === current && ('page' as const) });

  return (
    <nav aria-label="Main" className={`side-menu no-print ${isOpen ? 'open' : ''}`}>
      <p className="side-menu-user">
        {name} at {healthService.name}
      </p>
      <Link {...to('/Start')}>
        <HomeIcon /> Home
      </Link>
      {groups.map((group) => {
        const Icon = ICONS[group];
        if (group === 'Reports')
          return (
            <Link key={group} {...to(REPORTS_PATH)}>
              <Icon /> {group}
            </Link>
          );
        const isUnfolded = group === unfolded;
        return (
          <div key={group} className="side-menu-group">
            <button
              type="button"
              aria-expanded={isUnfolded}
              onClick={() => setChosen({ at: pathname, group: isUnfolded ? undefined : group })}
            >
              <Icon /> {group}
            </button>
            <div hidden={!isUnfolded}>
              {screens
                .filter((screen) => screen.group === group && !screen.tabOf)
                .map(({ path, title, label = title }) => (
                  <Link key={path} {...to(path)}>
                    {label}
                  </Link>
                ))}
            </div>
          </div>
        );
      })}
    </nav>
  );
}
