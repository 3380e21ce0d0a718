import { migrations } from '#migrations';
import { migrate } from '#platform/database';
import { MIGRATED_TEMPLATE, THROWAWAY, runOn, temporaryPostgres, temporaryRedis } from './index.js';

const redis = await temporaryRedis();
process.on('exit', () => void redis.close());
const postgres = await temporaryPostgres({ ...THROWAWAY, max_connections: 400 });
await runOn(postgres.url, `create database ${MIGRATED_TEMPLATE}`);
await migrate({ url: postgres.url.replace(/\w+$/, MIGRATED_TEMPLATE) }, migrations);

process.on('SIGINT', () => undefined);
process.on('disconnect', () => void Promise.all([redis.close(), postgres.close()]));
process.send?.({ TEST_DATABASE_URL: postgres.url, TEST_REDIS_URL: redis.url });
