import { getEnvironment } from '#health-services/contract';

export default () => [getEnvironment];
