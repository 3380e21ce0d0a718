import { HomeIcon } from '@blueprintjs/icons';
import { NavLink } from 'react-router';
import { permits } from '#kernel';
import { MENU_GROUPS } from '../shared/area';
import { useMe } from '../shared/me';
import { SCREENS } from './areas';

/** The screens that this user may open from the menu. */
export function useMenuScreens() {
  const { privileges } = useMe();
  return SCREENS.flatMap(({ menu, ...screen }) =>
    menu && permits(screen.access, privileges) ? [{ ...screen, ...menu }] : [],
  );
}

export function Menu({ isOpen, onChoose }: { isOpen: boolean; onChoose: () => void }) {
  const { name, healthService } = useMe();
  const screens = useMenuScreens();
  const groups = MENU_GROUPS.filter((group) => screens.some((screen) => screen.group === group));

  return (
    <nav aria-label="Main" className={`side-menu no-print ${isOpen ? 'open' : ''}`}>
      <p className="side-menu-user">
        {name} at {healthService.name}
      </p>
      <NavLink to="/Start" onClick={onChoose}>
        <HomeIcon /> Home
      </NavLink>
      {groups.map((group) => (
        <div key={group} role="group" aria-label={group}>
          <p className="side-menu-heading" aria-hidden>
            {group}
          </p>
          {screens
            .filter((screen) => screen.group === group)
            .map(({ path, title, label = title, Icon }) => (
              <NavLink key={path} to={path} onClick={onChoose}>
                <Icon /> {label}
              </NavLink>
            ))}
        </div>
      ))}
    </nav>
  );
}
