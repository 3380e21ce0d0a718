import type { Migrations } from '#platform/database';
import { chartStatuses } from './2001-chart-statuses.js';
import { heldIdentities } from './2002-held-identities.js';
import { chartSources } from './2003-chart-sources.js';
import { lastLetters } from './2004-last-letters.js';
import { carePoints } from './2005-care-points.js';
import { conditions } from './2006-conditions.js';
import { urgentAlerts } from './2007-urgent-alerts.js';
import { snapshots } from './2008-snapshots.js';
import { longStays } from './2009-long-stays.js';
import { pruning } from './2010-pruning.js';
import { answerTables } from './2011-answers.js';
import { analytics } from './2012-analytics.js';
import { resultsInWords } from './2013-results-in-words.js';
import { ownLists } from './2014-own-lists.js';
import { programmeAnswers } from './2015-programme-answers.js';
import { analystsLimits } from './2016-analysts-limits.js';
import { correctedWords } from './2017-corrected-words.js';
import { rollUps } from './2018-roll-ups.js';
import { quickerAnswers } from './2019-quicker-answers.js';
import { failedAnswers } from './2020-failed-answers.js';
import { format1Migrations } from './format-1/index.js';

/**
 * They run in order of name, so a fresh database and an upgraded one take the same steps. Add a new one at the end,
 * whatever its area: the first is `2001-what-it-does`, the next `2002-…`. A released migration never changes.
 */
export const migrations: Migrations = {
  ...format1Migrations,
  '2001-chart-statuses': chartStatuses,
  '2002-held-identities': heldIdentities,
  '2003-chart-sources': chartSources,
  '2004-last-letters': lastLetters,
  '2005-care-points': carePoints,
  '2006-conditions': conditions,
  '2007-urgent-alerts': urgentAlerts,
  '2008-snapshots': snapshots,
  '2009-long-stays': longStays,
  '2010-pruning': pruning,
  '2011-answers': answerTables,
  '2012-analytics': analytics,
  '2013-results-in-words': resultsInWords,
  '2014-own-lists': ownLists,
  '2015-programme-answers': programmeAnswers,
  '2016-analysts-limits': analystsLimits,
  '2017-corrected-words': correctedWords,
  '2018-roll-ups': rollUps,
  '2019-quicker-answers': quickerAnswers,
  '2020-failed-answers': failedAnswers,
};
