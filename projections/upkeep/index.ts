import { records } from '#kernel';
import { disposalStream, upkeepTaskStream } from '#upkeep/domain';

export const disposalRecords = records({ name: 'disposals', version: 1, of: disposalStream });
export const upkeepTaskRecords = records({ name: 'upkeep_tasks', version: 1, of: upkeepTaskStream });
