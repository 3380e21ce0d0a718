import { getMe } from '#identity/contract';
import { useCall } from '../shared/api/use-call';
import { Link } from 'react-router';
import { useAddress } from '../shared/use-address';
import { LandingFiles } from './landing-files';
import { Settings } from './settings';
import { SignOnSettings } from './sign-on-settings';
import { Sites } from './sites';
import { StatusWords } from './status-words';

const GENERAL = { id: 'general', title: 'General', Component: Settings };
const TABS = [
  GENERAL,
  { id: 'sites', title: 'Sites and on call', Component: Sites },
  { id: 'statuses', title: 'Status words', Component: StatusWords },
  { id: 'files', title: 'Logo and antibiograms', Component: LandingFiles },
  { id: 'sign-on', title: 'Single sign-on', Component: SignOnSettings },
];

export function MyService() {
  // The settings were read at sign-in, and a colleague may have changed them since.
  useCall(getMe, {});
  const chosen = useAddress().get('tab');
  const current = TABS.find(({ id }) => id === chosen) ?? GENERAL;
  return (
    <>
      <nav className="tabs" aria-label="Settings">
        {TABS.map(({ id, title }) => (
          <Link key={id} to={`?tab=${id}`} aria-current={id === current.id && 'page'}>
            {title}
          </Link>
        ))}
      </nav>
      <current.Component />
    </>
  );
}
