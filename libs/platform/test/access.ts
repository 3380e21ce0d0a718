import { getLiveness, getOpenApi, getReadiness } from '#platform/http';

export default () => [getLiveness, getOpenApi, getReadiness];
