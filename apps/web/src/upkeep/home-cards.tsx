import { plural } from '#kernel';
import { getUpkeep, listDisposals } from '#upkeep/contract';
import { AskingCard } from '../shared/home-card';

export const ErasuresCard = () => (
  <AskingCard
    title="Erasures"
    to="/Retention"
    call={listDisposals}
    summarise={({ disposals }) =>
      `${plural(disposals.filter(({ request, confirmation }) => request && !confirmation).length, 'request')} to confirm.`
    }
  />
);

export const InstallationCard = () => (
  <AskingCard
    title="The installation"
    to="/SecretAdminTools"
    call={getUpkeep}
    summarise={({ followers, failedJobs, feeds }) =>
      [
        plural(followers.filter(({ failure }) => failure).length, 'stopped read model'),
        plural(failedJobs.length, 'failed job'),
        `${plural(feeds.filter(({ isQuiet }) => isQuiet).length, 'quiet feed')}.`,
      ].join(', ')
    }
  />
);
