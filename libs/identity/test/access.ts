import { getMe, signOut } from '#identity/contract';
import { sample } from '#testing/access';

export default () => [sample(getMe, {}), sample(signOut, {})];
