import { migratedPostgres, temporaryRedis } from './index.js';

const redis = await temporaryRedis();
process.on('exit', () => void redis.close());
const postgres = await migratedPostgres();

process.on('SIGINT', () => undefined);
process.on('disconnect', () => void Promise.all([redis.close(), postgres.close()]));
process.send?.({ TEST_DATABASE_URL: postgres.url, TEST_REDIS_URL: redis.url });
